"""Live classes. A room is a link that many people follow, and the question that is put to them.

room      a code, the link on show, and perhaps a poll; each change raises its stored version
key       the secret that leads a room
leader    a connection that has the key: the teacher's view, or the screen that the class sees
student   a browser, known by the digest of a random token that it keeps
poll      a question as it is put to a room: open, closed, then revealed, in one or two rounds
tally     how many chose each option in one round
showing   a run that was on show, kept for the list after class
"""
