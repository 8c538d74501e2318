- names:
    - عبد العزيز بن محمد بن إبراهيم
  type: author
  ask:
    - izz-al-din-ibn-jamaa
    - abd-al-aziz-al-fishtali
