- names:
    - الدميري
    - al-Damiri
  type: author
  default: kamal-al-din-al-damiri
  others:
    - bahram-al-damiri
  reason: Al-Damiri alone is the author of Hayat al-Hayawan; the Maliki jurist is called Bahram.

- names:
    - الدارمي
    - al-Darimi
  type: author
  default: al-darimi
  others:
    - uthman-ibn-said-al-darimi
  reason: Al-Darimi alone is the compiler of the Sunan; the other is cited as Uthman ibn Sa'id.

- names:
    - محمد بن داود بن محمد
  type: author
  ask:
    - muhammad-ibn-dawud-al-bazili
    - muhammad-ibn-dawud-al-maqdisi

- names:
    - ابن الداية
  type: author
  ask:
    - ibn-al-daya
    - yusuf-ibn-ibrahim-ibn-al-daya

- names:
    - علي بن عمر بن أحمد
  type: author
  ask:
    - al-daraqutni
    - ibn-al-qassar
