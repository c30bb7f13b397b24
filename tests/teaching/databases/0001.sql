BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE polls (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	poll JSON NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "polls" VALUES('HHL759',1,'{"number": 1, "question": {"kind": "typed", "text": "Which?", "options": [{"id": "a", "text": "This"}, {"id": "b", "text": "That"}, {"id": "c", "text": "Neither"}], "right": ["b"], "reasons": {"a": "", "b": "", "c": ""}, "link": "", "step": "", "played": "", "code": false, "moves": {}}, "showing": 1, "round": 2, "phase": "open"}',1.79822943766137242319e+09);
INSERT INTO "polls" VALUES('HHL759',2,'{"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}}, "showing": 2, "round": 1, "phase": "open"}',1.79822943775377583506e+09);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state JSON NOT NULL, 
	created DOUBLE NOT NULL, 
	used DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('HHL759','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',5,'{"code": "HHL759", "link": "/hanoi?disks=4&step=9", "version": 5, "slide": null, "poll": {"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}}, "showing": 2, "round": 1, "phase": "open"}, "blank": false, "ended": false, "recalls": 0, "showings": 2, "polls": 2}',1.79822943751245379446e+09,1.79822943775352406497e+09);
CREATE TABLE showings (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	link TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES('HHL759',1,'/queens?n=5',1.79822943751245379446e+09);
INSERT INTO "showings" VALUES('HHL759',2,'/hanoi?disks=4&step=9',1.79822943775370049481e+09);
CREATE TABLE students (
	room TEXT NOT NULL, 
	student TEXT NOT NULL, 
	name TEXT NOT NULL, 
	elsewhere BOOLEAN NOT NULL, 
	joined DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (room, student), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "students" VALUES('HHL759','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','Zoë',0,1.7982294375702843666e+09,1.7982294375702843666e+09);
INSERT INTO "students" VALUES('HHL759','2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','',0,1.79822943763799548153e+09,1.79822943763799548153e+09);
CREATE TABLE votes (
	room TEXT NOT NULL, 
	poll INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	student TEXT NOT NULL, 
	option TEXT NOT NULL, 
	PRIMARY KEY (room, poll, round, student), 
	FOREIGN KEY(room, poll) REFERENCES polls (room, number) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('HHL759',1,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','a');
INSERT INTO "votes" VALUES('HHL759',1,1,'2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','b');
INSERT INTO "votes" VALUES('HHL759',1,2,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','b');
INSERT INTO "votes" VALUES('HHL759',2,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','c');
CREATE INDEX ix_rooms_used ON rooms (used);
COMMIT;
