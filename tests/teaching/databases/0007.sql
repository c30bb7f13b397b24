BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "assignments" VALUES('2ff1594de3834840','b02a565ba3497732','3914b8ac70ec96fb','# Dividing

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
INSERT INTO "attempts" VALUES(1,'9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','22b3c32ed9-1','a',0,'/hanoi?disks=3',1.79828378451050281518e+09,'graded',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(2,'be8c6a1b234e20e7','8b57a02561-1','b',1,'',1.79828378652397489548e+09,'graded','"b"','33f752fa5e30c2b773c05430ae7a9c7a81e84b58ef4e5016dd33a8e2d4c88eef',NULL);
CREATE TABLE course_items (
	id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	week INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	added DOUBLE NOT NULL, 
	lecture TEXT, 
	lesson TEXT, 
	room TEXT, 
	homework TEXT, shown BOOLEAN, 
	PRIMARY KEY (id), 
	FOREIGN KEY(course) REFERENCES courses (id) ON DELETE CASCADE, 
	FOREIGN KEY(lesson) REFERENCES lessons (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE, 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE
);
INSERT INTO "course_items" VALUES('5c9d75d6a77b0e91','b02a565ba3497732',1,'Dividing',1.79828378622442793845e+09,NULL,'3914b8ac70ec96fb',NULL,NULL,NULL);
INSERT INTO "course_items" VALUES('479f31f6639c88f1','b02a565ba3497732',1,'Dividing',1.79828378635879826547e+09,NULL,NULL,NULL,'2ff1594de3834840',NULL);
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
INSERT INTO "courses" VALUES('b02a565ba3497732','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','Proof','','[""]','{"name": "Name", "number": "ID number", "email": "Email"}',1.79828378635718297957e+09,NULL);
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
INSERT INTO "enrolments" VALUES('a4ec264a82910797','b02a565ba3497732','0017','Ada Lovelace','{"name": "Ada Lovelace", "number": "0017", "email": "ada@example.edu"}','f1013b9692aba9d9ac23554ba416aeb141fa363aca80e5951c0aed34e7365d41',1,0);
INSERT INTO "enrolments" VALUES('0a567c021474e0ec','b02a565ba3497732','0042','Zoë Ng','{"name": "Zo\u00eb Ng", "number": "0042", "email": "zoe@example.edu"}','2a2b8325cdb37a29e886d7baf9159f892c69fd30a1409e066e7a084b18a0cd52',0,0);
CREATE TABLE homework (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	used DOUBLE NOT NULL, hidden DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "homework" VALUES('b65232d19f84b57d','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','{"slides":[{"title":"Café towers","line":1,"blocks":[{"type":"prose","line":3,"html":"<p>Move the tower.</p>\n"},{"type":"player","line":5,"link":"/hanoi?disks=2&stride=moves","caption":"","clicks":2},{"type":"note","line":7,"html":"<p>Go slowly.</p>\n","minutes":3}],"html":"","optional":false},{"title":"Counting","line":9,"blocks":[{"type":"asked","line":11,"question":{"kind":"typed","text":"How many moves do three disks take?","options":[{"id":"a","text":"Eight"},{"id":"b","text":"Seven"}],"right":["b"],"reasons":{"a":"One too many.","b":"Two smaller towers and one move."},"link":"/hanoi?disks=3","step":"","played":"/hanoi?disks=3","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":true,"id":"22b3c32ed9-1","optional":false},{"type":"prose","line":19,"html":"<p>So it doubles.</p>\n"}],"html":"","optional":false},{"title":"Predicting","line":21,"blocks":[{"type":"asked","line":23,"question":{"kind":"move","text":"Which disk moves next, and where?","options":[{"id":"a","text":"Disk 1: B → C"},{"id":"b","text":"Disk 1: B → A"},{"id":"c","text":"Disk 3: A → B"},{"id":"d","text":"Disk 3: A → C"}],"right":["d"],"reasons":{"a":"That is legal, but the call that moves disk 3 has its turn first.","b":"That is legal, but the call that moves disk 3 has its turn first.","c":"Disk 3 would lie on the smaller disk 1.","d":"The call that moves it is hanoi(3, A, C, B). Move disk 3 from A to C: the 2 smaller disks are out of the way on B."},"link":"/hanoi?disks=3&step=12","step":"12","played":"/hanoi?disks=3&step=15","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":true,"id":"c88d1a2e3f-1","optional":false}],"html":"","optional":false}],"problems":[],"warnings":[],"name":"","format":2}',1.79828378450792241097e+09,NULL);
INSERT INTO "homework" VALUES('2ff1594de3834840','4cb682d9d253d4fbc4e1871dd3199191e1ffb97fb56d3a0459ab7545568c501f','{"slides":[{"title":"Dividing","line":1,"blocks":[{"type":"asked","line":3,"question":{"kind":"typed","text":"How many moves do three disks take?","options":[{"id":"a","text":"Eight"},{"id":"b","text":"Seven"}],"right":["b"],"reasons":{"a":"One more than seven.","b":""},"link":"","step":"","played":"","code":false,"moves":{},"takes":"one","cased":false,"typeset":{}},"pictured":false,"id":"8b57a02561-1","optional":false},{"type":"challenge","line":8,"name":"division","id":"041b685304-1","copy":{"language":"guarded","exhibit":"program","skeleton":{"text":"input a = 17 in 0..12\ninput b = 5 in 1..4\n{ 0 ≤ a ∧ 0 < b }\nq, r := 0, a\n{ Invariant: ⟦invariant⟧\n  Measure of progress: r }\ndo b ≤ r → q, r := q+1, r−b\nod\n{ a = q×b+r ∧ 0 ≤ r < b }\n","holes":[{"name":"invariant","label":"Invariant","kind":"expression","model":"a = q×b+r ∧ 0 ≤ r","start":"","changes":[]}]},"title":"Divide by subtracting","skill":"Find the invariant","brief":"Taking b from a again and again gives a quotient q and a remainder r. What stays true all the while?","hint":"Which parts of the postcondition are already true at the start? Leave out the one that the guard takes care of.","moral":"Each iteration moves one b out of r and into q×b, so their total never changes.","trials":[[["a","100"],["b","7"]],[["a","30"],["b","31"]]],"compare":true,"points":1,"name":"division"},"source":null}],"html":"","optional":false}],"problems":[],"warnings":[],"name":"","format":2}',1.79828378635618376735e+09,NULL);
CREATE TABLE lessons (
	id TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	saved DOUBLE NOT NULL, format INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "lessons" VALUES('d3033d5cadd66dfe','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',1,'# Café towers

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
',1.79828377226247978215e+09,2);
INSERT INTO "lessons" VALUES('38617d0e0d20a808','229c8307602dac7df70d222bd1eb78daeffb8c4f13e4165c506a01767b4e7139',1,'> Challenge: euclid',1798283772.30988,2);
INSERT INTO "lessons" VALUES('3914b8ac70ec96fb','b622d097dc87b9f904901dcdda8cec6d4afd8df4232b1d4e5c76f6ca1ad214e1',1,'# Dividing

> Question: How many moves do three disks take?
> - [ ] Eight
>   - One more than seven.
> - [x] Seven

> Challenge: division
',1.79828378619160246846e+09,2);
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
INSERT INTO "polls" VALUES('FLR014',1,'{"number": 1, "question": {"kind": "typed", "text": "Which?", "options": [{"id": "a", "text": "This"}, {"id": "b", "text": "That"}, {"id": "c", "text": "Neither"}], "right": ["b"], "reasons": {"a": "", "b": "", "c": ""}, "link": "", "step": "", "played": "", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 1, "round": 2, "phase": "open"}',1.7982837717612302303e+09);
INSERT INTO "polls" VALUES('FLR014',2,'{"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 2, "round": 1, "phase": "open"}',1.79828377200179052352e+09);
CREATE TABLE room_answers (
	room TEXT NOT NULL, 
	task TEXT NOT NULL, 
	student TEXT NOT NULL, 
	miss TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	link TEXT NOT NULL, 
	PRIMARY KEY (room, task, student, miss), 
	FOREIGN KEY(room, student) REFERENCES students (room, student) ON DELETE CASCADE
);
INSERT INTO "room_answers" VALUES('FCG775','783f42e724-1','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','5561c416fc62','{"holes":{"measure":"x"},"reason":"With a = 1 and b = 2, at step 3: The measure x stays at 1, but it must fall.","miss":{"inputs":"a = 1 and b = 2","way":"The measure does not fall","expected":null,"actual":null}}','/program?a=1&b=2&program=eNpNTj0OgjAY3XuKN0pCiJg4SOQADh6iCJIuLSlo2hhWw8zg7uS9ehJfMSF-y_f6_r4q3d0GSJTY5VAaeZYdhFrIimS-X8kHtjjSGabPgiqMwqXwKErIFBUNJ32XVkk9FAKc6HKr35OLuL3Um5hLWB9xzCbUzo3sb7aBuaKzprVN3xeMj6I2XMwjPOffOR-m2YnweoPv5QYVFxVHxQtT8zPuv581XxHgRz8&step=3');
CREATE TABLE room_lessons (
	room TEXT NOT NULL, 
	lesson TEXT NOT NULL, 
	source TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "room_lessons" VALUES('FCG775','38617d0e0d20a808','> Challenge: euclid',2);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state JSON NOT NULL, 
	created DOUBLE NOT NULL, 
	used DOUBLE NOT NULL, hidden DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('FLR014','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',5,'{"code": "FLR014", "link": "/hanoi?disks=4&step=9", "version": 5, "slide": null, "poll": {"number": 2, "question": {"kind": "move", "text": "Which disk moves next, and where?", "options": [{"id": "a", "text": "Disk 2: A \u2192 B"}, {"id": "b", "text": "Disk 1: B \u2192 C"}, {"id": "c", "text": "Disk 2: A \u2192 C"}, {"id": "d", "text": "Disk 1: B \u2192 A"}], "right": ["c"], "reasons": {"a": "Disk 2 would lie on the smaller disk 1.", "b": "That is legal, but the call that moves disk 2 has its turn first.", "c": "The call that moves it is hanoi(2, A, C, B). Move disk 2 from A to C: disk 1 is out of the way on B.", "d": "That is legal, but the call that moves disk 2 has its turn first."}, "link": "/hanoi?disks=4&step=9", "step": "9", "played": "/hanoi?disks=4&step=11", "code": false, "moves": {}, "takes": "one", "cased": false, "typeset": {}}, "showing": 2, "round": 1, "phase": "open"}, "blank": false, "ended": false, "recalls": 0, "removals": 0, "showings": 2, "polls": 2}',1.79828377109486794473e+09,1.79828377200143265726e+09,NULL);
INSERT INTO "rooms" VALUES('FCG775','9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4',2,'{"code": "FCG775", "link": "/hanoi", "version": 2, "slide": {"lesson": "38617d0e0d20a808", "number": 0, "link": "/hanoi"}, "poll": null, "blank": false, "ended": false, "recalls": 0, "removals": 0, "showings": 1, "polls": 0}',1.79828377239192223552e+09,1.79828377242680811877e+09,NULL);
CREATE TABLE sheets (
	id TEXT NOT NULL, 
	homework TEXT NOT NULL, 
	name TEXT NOT NULL, 
	started DOUBLE NOT NULL, enrolment TEXT, due DOUBLE, mark DOUBLE, note TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(homework) REFERENCES homework (id) ON DELETE CASCADE
);
INSERT INTO "sheets" VALUES('9751c8b75c43ea6ac361624b7e2332e17a6b82f069a0b9f38782e9df2c715ff4','b65232d19f84b57d','Zoë',1.79828378416566228865e+09,NULL,NULL,NULL,NULL);
INSERT INTO "sheets" VALUES('be8c6a1b234e20e7','2ff1594de3834840','Ada Lovelace',1798283786.55413,'a4ec264a82910797',NULL,NULL,NULL);
CREATE TABLE showings (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	link TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES('FLR014',1,'/queens?n=5',1.79828377109486794473e+09);
INSERT INTO "showings" VALUES('FLR014',2,'/hanoi?disks=4&step=9',1.79828377200168919563e+09);
INSERT INTO "showings" VALUES('FCG775',1,'/hanoi',1.79828377239192223552e+09);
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
INSERT INTO "students" VALUES('FLR014','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','Zoë',0,1.7982837714326629639e+09,0.0);
INSERT INTO "students" VALUES('FLR014','2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','',0,1.79828377171247267727e+09,0.0);
INSERT INTO "students" VALUES('FCG775','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','',0,1.79828377251364183424e+09,0.0);
CREATE TABLE votes (
	room TEXT NOT NULL, 
	poll INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	student TEXT NOT NULL, 
	option TEXT NOT NULL, 
	PRIMARY KEY (room, poll, round, student), 
	FOREIGN KEY(room, poll) REFERENCES polls (room, number) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('FLR014',1,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','a');
INSERT INTO "votes" VALUES('FLR014',1,1,'2f183a4e64493af3f377f745eda502363cd3e7ef6e4d266d444758de0a85fcc8','b');
INSERT INTO "votes" VALUES('FLR014',1,2,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','b');
INSERT INTO "votes" VALUES('FLR014',2,1,'9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','c');
CREATE INDEX ix_rooms_used ON rooms (used);
CREATE INDEX ix_homework_used ON homework (used);
CREATE INDEX ix_sheets_homework ON sheets (homework);
CREATE INDEX ix_attempts_sheet ON attempts (sheet);
CREATE INDEX ix_picture_uses_lesson ON picture_uses (lesson);
CREATE INDEX ix_picture_uses_picture ON picture_uses (picture);
CREATE INDEX ix_picture_uses_room ON picture_uses (room);
CREATE INDEX ix_picture_uses_homework ON picture_uses (homework);
CREATE INDEX ix_courses_used ON courses (used);
CREATE INDEX ix_assistants_course ON assistants (course);
CREATE INDEX ix_enrolments_key_digest ON enrolments (key_digest);
CREATE INDEX ix_enrolments_course ON enrolments (course);
CREATE UNIQUE INDEX ix_course_items_room ON course_items (room);
CREATE UNIQUE INDEX ix_course_items_lesson ON course_items (lesson);
CREATE INDEX ix_course_items_course ON course_items (course);
CREATE UNIQUE INDEX ix_course_items_homework ON course_items (homework);
CREATE INDEX ix_assignments_lesson ON assignments (lesson);
CREATE INDEX ix_assignments_course ON assignments (course);
CREATE UNIQUE INDEX one_sheet_each ON sheets (enrolment, homework);
CREATE INDEX ix_attempts_digest ON attempts (digest);
CREATE INDEX waiting ON attempts (state) WHERE state = 'waiting';
COMMIT;
