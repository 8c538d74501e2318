id: al-khumayni
name:
  ar: روح الله الخميني
  en: Ruh Allah al-Khumayni
died: 1409
prominence: 5
aliases:
  known-as:
    - الخميني
    - Khomeini
    - Ayatollah Khomeini
  full:
    - روح الله بن مصطفى
  nisba:
    - الخميني
    - الموسوي
review:
  status: model-labelled
