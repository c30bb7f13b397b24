BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE attempts (
	number INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	task TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	link TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(sheet) REFERENCES sheets (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1,'9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','22b3c32ed9-1','a',0,'/hanoi?disks=3',1.7982810122898101806e+09);
CREATE TABLE homework (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	used DOUBLE NOT NULL, hidden DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "homework" VALUES('759694970656614f','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','{"slides":[{"title":"Café towers","line":1,"blocks":[{"type":"prose","line":3,"html":"<p>Move the tower.</p>\n"},{"type":"player","line":5,"link":"/hanoi?disks=2&stride=moves","caption":"","clicks":2},{"type":"note","line":7,"html":"<p>Go slowly.</p>\n","minutes":3}],"html":""},{"title":"Counting","line":9,"blocks":[{"type":"asked","line":11,"question":{"kind":"typed","text":"How many moves do three disks take?","options":[{"id":"a","text":"Eight"},{"id":"b","text":"Seven"}],"right":["b"],"reasons":{"a":"One too many.","b":"Two smaller towers and one move."},"link":"/hanoi?disks=3","step":"","played":"/hanoi?disks=3","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":true,"id":"22b3c32ed9-1"},{"type":"prose","line":19,"html":"<p>So it doubles.</p>\n"}],"html":""},{"title":"Predicting","line":21,"blocks":[{"type":"asked","line":23,"question":{"kind":"move","text":"Which disk moves next, and where?","options":[{"id":"a","text":"Disk 1: B → C"},{"id":"b","text":"Disk 1: B → A"},{"id":"c","text":"Disk 3: A → B"},{"id":"d","text":"Disk 3: A → C"}],"right":["d"],"reasons":{"a":"That is legal, but the call that moves disk 3 has its turn first.","b":"That is legal, but the call that moves disk 3 has its turn first.","c":"Disk 3 would lie on the smaller disk 1.","d":"The call that moves it is hanoi(3, A, C, B). Move disk 3 from A to C: the 2 smaller disks are out of the way on B."},"link":"/hanoi?disks=3&step=12","step":"12","played":"/hanoi?disks=3&step=15","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":true,"id":"c88d1a2e3f-1"}],"html":""}],"problems":[],"warnings":[],"name":"","format":2}',1.79828101228791809081e+09,NULL);
CREATE TABLE lessons (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	saved DOUBLE NOT NULL, format INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "lessons" VALUES('05adb287161e9f92','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',1,'# Café towers

Move the tower.

/hanoi?disks=2&stride=moves (2 clicks)

> Teacher (3 min): Go slowly.

## Counting

> Question: /hanoi?disks=3
> How many moves do three disks take?
> - [ ] Eight
>   - One too many.
> - [x] Seven
>
> Two smaller towers and one move.

So it doubles.

## Predicting

> Question: /hanoi?disks=3&at=moves:3&ask=move
',1.79828101199339032171e+09,2);
CREATE TABLE picture_uses (
	picture TEXT NOT NULL, 
	lesson TEXT, 
	homework TEXT, 
	room TEXT, 
	FOREIGN KEY(picture) REFERENCES pictures (name), 
	FOREIGN KEY(lesson) REFERENCES lessons (id) ON DELETE CASCADE, 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE pictures (
	name TEXT NOT NULL, 
	added DOUBLE NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE polls (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	poll JSON NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "polls" VALUES('MCK888',1,'{"number": 1, "question": {"kind": "typed", "text": "Which?", "options": [{"id": "a", "text": "This"}, {"id": "b", "text": "That"}, {"id": "c", "text": "Neither"}], "right": ["b"], "reasons": {"a": "", "b": "", "c": ""}, "link": "", "step": "", "played": "", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 1, "round": 2, "phase": "open"}',1.79828101162567973144e+09);
INSERT INTO "polls" VALUES('MCK888',2,'{"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 2, "round": 1, "phase": "open"}',1.79828101179751753809e+09);
CREATE TABLE room_lessons (
	room TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	source TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state JSON NOT NULL, 
	created DOUBLE NOT NULL, 
	used DOUBLE NOT NULL, hidden DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('MCK888','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',5,'{"code": "MCK888", "link": "/hanoi?disks=4&step=9", "version": 5, "slide": null, "poll": {"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 2, "round": 1, "phase": "open"}, "blank": false, "ended": false, "recalls": 0, "removals": 0, "showings": 2, "polls": 2}',1.79828101123240041737e+09,1.79828101179712343212e+09,NULL);
CREATE TABLE sheets (
	id TEXT NOT NULL, 
	homework TEXT NOT NULL, 
	name TEXT NOT NULL, 
	started DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE
);
INSERT INTO "sheets" VALUES('9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','759694970656614f','Zoë',1.79828101216380548477e+09);
CREATE TABLE showings (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	link TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES('MCK888',1,'/queens?n=5',1.79828101123240041737e+09);
INSERT INTO "showings" VALUES('MCK888',2,'/hanoi?disks=4&step=9',1.79828101179739165303e+09);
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
INSERT INTO "students" VALUES('MCK888','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','Zoë',0,1.79828101138207316397e+09,0.0);
INSERT INTO "students" VALUES('MCK888','2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','',0,1.79828101156142973904e+09,0.0);
CREATE TABLE votes (
	room TEXT NOT NULL, 
	poll INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	student TEXT NOT NULL, 
	option TEXT NOT NULL, 
	PRIMARY KEY (room, poll, round, student), 
	FOREIGN KEY(room, poll) REFERENCES polls (room, number) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('MCK888',1,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','a');
INSERT INTO "votes" VALUES('MCK888',1,1,'2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','b');
INSERT INTO "votes" VALUES('MCK888',1,2,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','b');
INSERT INTO "votes" VALUES('MCK888',2,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','c');
CREATE INDEX ix_rooms_used ON rooms (used);
CREATE INDEX ix_homework_used ON homework (used);
CREATE INDEX ix_sheets_homework ON sheets (homework);
CREATE INDEX ix_attempts_sheet ON attempts (sheet);
CREATE INDEX ix_picture_uses_picture ON picture_uses (picture);
CREATE INDEX ix_picture_uses_room ON picture_uses (room);
CREATE INDEX ix_picture_uses_homework ON picture_uses (homework);
CREATE INDEX ix_picture_uses_lesson ON picture_uses (lesson);
COMMIT;
