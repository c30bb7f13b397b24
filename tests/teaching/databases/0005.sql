BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE assignments (
	homework TEXT NOT NULL, 
	course TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	source TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	terms JSON NOT NULL, 
	PRIMARY KEY (homework), 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE, 
	FOREIGN KEY(course) REFERENCES courses (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('eee5b4d2bf56527a','adc98f625b67eaae','ff92c60ca864c04d','# Dividing

> Question: How many moves do three disks take?
> - [ ] Eight
>   - One more than seven.
> - [x] Seven

> Challenge: division
',1,'{"due": null, "release": null, "late": "flag", "attempts": null, "option_attempts": 1, "points": {}}');
CREATE TABLE assistants (
	id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	name TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(course) REFERENCES courses (id) ON DELETE CASCADE
);
CREATE TABLE attempts (
	number INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	task TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	link TEXT NOT NULL, 
	time DOUBLE NOT NULL, state TEXT DEFAULT 'graded' NOT NULL, given TEXT, digest TEXT, grade TEXT, 
	PRIMARY KEY (number), 
	FOREIGN KEY(sheet) REFERENCES sheets (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1,'9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','22b3c32ed9-1','a',0,'/hanoi?disks=3',1.79828278490938043591e+09,'graded',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(2,'b9546bae0af2178e','8b57a02561-1','b',1,'',1.79828278626627969744e+09,'graded','"b"','56d5efb9f33fd62d71045a3a20470671eef2a19f2ce0996585b139e5c2c1ec26',NULL);
CREATE TABLE course_items (
	id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	week INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	added DOUBLE NOT NULL, 
	lecture TEXT, 
	lesson TEXT, 
	room TEXT, 
	homework TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(course) REFERENCES courses (id) ON DELETE CASCADE, 
	FOREIGN KEY(lesson) REFERENCES lessons (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE, 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE
);
INSERT INTO "course_items" VALUES('2d189d70069c7ddb','adc98f625b67eaae',1,'Dividing',1.79828278529385828972e+09,NULL,'ff92c60ca864c04d',NULL,NULL);
INSERT INTO "course_items" VALUES('088e35c8de3b248f','adc98f625b67eaae',1,'Dividing',1.79828278532259321215e+09,NULL,NULL,NULL,'eee5b4d2bf56527a');
CREATE TABLE courses (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	title TEXT NOT NULL, 
	term TEXT NOT NULL, 
	weeks JSON NOT NULL, 
	headings JSON NOT NULL, 
	used DOUBLE NOT NULL, 
	hidden DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "courses" VALUES('adc98f625b67eaae','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','Proof','','[""]','{"name": "Name", "number": "ID number", "email": "Email"}',1.79828278532109951974e+09,NULL);
CREATE TABLE enrolments (
	id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	student TEXT NOT NULL, 
	name TEXT NOT NULL, 
	fields JSON NOT NULL, 
	key_digest TEXT NOT NULL, 
	opened BOOLEAN NOT NULL, 
	dropped BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(course) REFERENCES courses (id) ON DELETE CASCADE
);
INSERT INTO "enrolments" VALUES('c11b4bb961c0d941','adc98f625b67eaae','0017','Ada Lovelace','{"name": "Ada Lovelace", "number": "0017", "email": "ada@example.edu"}','f4f3a5225eb1e568f397e395db7fe688039ed49df9e9c433e0cd7a7dffdc73b2',1,0);
INSERT INTO "enrolments" VALUES('d1f831735ffe45d0','adc98f625b67eaae','0042','Zoë Ng','{"name": "Zo\u00eb Ng", "number": "0042", "email": "zoe@example.edu"}','b1ab3b3e07a213ef8e053640bed764de0fb882a3b632881ec0025c6e681a69a0',0,0);
CREATE TABLE homework (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	used DOUBLE NOT NULL, hidden DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "homework" VALUES('397ab4ef58ef8c9d','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','{"slides":[{"title":"Café towers","line":1,"blocks":[{"type":"prose","line":3,"html":"<p>Move the tower.</p>\n"},{"type":"player","line":5,"link":"/hanoi?disks=2&stride=moves","caption":"","clicks":2},{"type":"note","line":7,"html":"<p>Go slowly.</p>\n","minutes":3}],"html":""},{"title":"Counting","line":9,"blocks":[{"type":"asked","line":11,"question":{"kind":"typed","text":"How many moves do three disks take?","options":[{"id":"a","text":"Eight"},{"id":"b","text":"Seven"}],"right":["b"],"reasons":{"a":"One too many.","b":"Two smaller towers and one move."},"link":"/hanoi?disks=3","step":"","played":"/hanoi?disks=3","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":true,"id":"22b3c32ed9-1"},{"type":"prose","line":19,"html":"<p>So it doubles.</p>\n"}],"html":""},{"title":"Predicting","line":21,"blocks":[{"type":"asked","line":23,"question":{"kind":"move","text":"Which disk moves next, and where?","options":[{"id":"a","text":"Disk 1: B → C"},{"id":"b","text":"Disk 1: B → A"},{"id":"c","text":"Disk 3: A → B"},{"id":"d","text":"Disk 3: A → C"}],"right":["d"],"reasons":{"a":"That is legal, but the call that moves disk 3 has its turn first.","b":"That is legal, but the call that moves disk 3 has its turn first.","c":"Disk 3 would lie on the smaller disk 1.","d":"The call that moves it is hanoi(3, A, C, B). Move disk 3 from A to C: the 2 smaller disks are out of the way on B."},"link":"/hanoi?disks=3&step=12","step":"12","played":"/hanoi?disks=3&step=15","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":true,"id":"c88d1a2e3f-1"}],"html":""}],"problems":[],"warnings":[],"name":"","format":2}',1798282784.90766,NULL);
INSERT INTO "homework" VALUES('eee5b4d2bf56527a','536c345faafaa83f775567c97cdb364432faa7f5961623feb4e3eb85d5e61535','{"slides":[{"title":"Dividing","line":1,"blocks":[{"type":"asked","line":3,"question":{"kind":"typed","text":"How many moves do three disks take?","options":[{"id":"a","text":"Eight"},{"id":"b","text":"Seven"}],"right":["b"],"reasons":{"a":"One more than seven.","b":""},"link":"","step":"","played":"","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":false,"id":"8b57a02561-1"},{"type":"challenge","line":8,"name":"division","id":"041b685304-1"}],"html":""}],"problems":[],"warnings":[],"name":"","format":2}',1.79828278532027029988e+09,NULL);
CREATE TABLE lessons (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	saved DOUBLE NOT NULL, format INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "lessons" VALUES('c120567e73199a71','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',1,'# Café towers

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
',1.79828278476895928386e+09,2);
INSERT INTO "lessons" VALUES('ff92c60ca864c04d','ae9fa360e591e33acbf2f07c2f29a20c5c8557373735fbe0c82f32df8e0ba21e',1,'# Dividing

> Question: How many moves do three disks take?
> - [ ] Eight
>   - One more than seven.
> - [x] Seven

> Challenge: division
',1.79828278528175258639e+09,2);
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
INSERT INTO "polls" VALUES('VHM096',1,'{"number": 1, "question": {"kind": "typed", "text": "Which?", "options": [{"id": "a", "text": "This"}, {"id": "b", "text": "That"}, {"id": "c", "text": "Neither"}], "right": ["b"], "reasons": {"a": "", "b": "", "c": ""}, "link": "", "step": "", "played": "", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 1, "round": 2, "phase": "open"}',1.79828278449473929405e+09);
INSERT INTO "polls" VALUES('VHM096',2,'{"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 2, "round": 1, "phase": "open"}',1.79828278462864828111e+09);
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
INSERT INTO "rooms" VALUES('VHM096','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',5,'{"code": "VHM096", "link": "/hanoi?disks=4&step=9", "version": 5, "slide": null, "poll": {"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 2, "round": 1, "phase": "open"}, "blank": false, "ended": false, "recalls": 0, "removals": 0, "showings": 2, "polls": 2}',1.79828278423915886873e+09,1.79828278462821984293e+09,NULL);
CREATE TABLE sheets (
	id TEXT NOT NULL, 
	homework TEXT NOT NULL, 
	name TEXT NOT NULL, 
	started DOUBLE NOT NULL, enrolment TEXT, due DOUBLE, mark DOUBLE, note TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE
);
INSERT INTO "sheets" VALUES('9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','397ab4ef58ef8c9d','Zoë',1.79828278484198093413e+09,NULL,NULL,NULL,NULL);
INSERT INTO "sheets" VALUES('b9546bae0af2178e','eee5b4d2bf56527a','Ada Lovelace',1.79828278627867126464e+09,'c11b4bb961c0d941',NULL,NULL,NULL);
CREATE TABLE showings (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	link TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES('VHM096',1,'/queens?n=5',1.79828278423915886873e+09);
INSERT INTO "showings" VALUES('VHM096',2,'/hanoi?disks=4&step=9',1.79828278462852144238e+09);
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
INSERT INTO "students" VALUES('VHM096','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','Zoë',0,1.79828278434171366694e+09,0.0);
INSERT INTO "students" VALUES('VHM096','2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','',0,1.7982827844620993137e+09,0.0);
CREATE TABLE votes (
	room TEXT NOT NULL, 
	poll INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	student TEXT NOT NULL, 
	option TEXT NOT NULL, 
	PRIMARY KEY (room, poll, round, student), 
	FOREIGN KEY(room, poll) REFERENCES polls (room, number) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('VHM096',1,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','a');
INSERT INTO "votes" VALUES('VHM096',1,1,'2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','b');
INSERT INTO "votes" VALUES('VHM096',1,2,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','b');
INSERT INTO "votes" VALUES('VHM096',2,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','c');
CREATE INDEX ix_rooms_used ON rooms (used);
CREATE INDEX ix_homework_used ON homework (used);
CREATE INDEX ix_sheets_homework ON sheets (homework);
CREATE INDEX ix_attempts_sheet ON attempts (sheet);
CREATE INDEX ix_picture_uses_picture ON picture_uses (picture);
CREATE INDEX ix_picture_uses_room ON picture_uses (room);
CREATE INDEX ix_picture_uses_homework ON picture_uses (homework);
CREATE INDEX ix_picture_uses_lesson ON picture_uses (lesson);
CREATE INDEX ix_courses_used ON courses (used);
CREATE INDEX ix_assistants_course ON assistants (course);
CREATE INDEX ix_enrolments_key_digest ON enrolments (key_digest);
CREATE INDEX ix_enrolments_course ON enrolments (course);
CREATE INDEX ix_course_items_course ON course_items (course);
CREATE UNIQUE INDEX ix_course_items_homework ON course_items (homework);
CREATE UNIQUE INDEX ix_course_items_lesson ON course_items (lesson);
CREATE UNIQUE INDEX ix_course_items_room ON course_items (room);
CREATE INDEX ix_assignments_course ON assignments (course);
CREATE INDEX ix_assignments_lesson ON assignments (lesson);
CREATE UNIQUE INDEX one_sheet_each ON sheets (enrolment, homework);
CREATE INDEX ix_attempts_digest ON attempts (digest);
CREATE INDEX waiting ON attempts (state) WHERE state = 'waiting';
COMMIT;
