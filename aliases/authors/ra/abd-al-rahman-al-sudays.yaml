id: abd-al-rahman-al-sudays
name:
  ar: عبد الرحمن السديس
  en: Abd al-Rahman al-Sudays
  translit: ʻAbd al-Raḥmān al-Sudays
prominence: 3
fields:
  - reciter
  - preacher
regions:
  - hijaz
aliases:
  full:
    - عبد الرحمن بن عبد العزيز
  nisba:
    - السديس
ids:
  shamela: 1036
review:
  status: model-labelled
