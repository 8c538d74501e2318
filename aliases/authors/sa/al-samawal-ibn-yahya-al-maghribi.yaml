id: al-samawal-ibn-yahya-al-maghribi
name:
  ar: السموأل بن يحيى المغربي
  en: al-Samaw'al ibn Yahya al-Maghribi
died: about 570
prominence: 2
aliases:
  known-as:
    - السموأل المغربي
  full:
    - السموأل بن يحيى بن عباس
  kunya:
    - أبو نصر
  nisba:
    - المغربي
ids:
  shamela: 1210
  openiti: 0570IbnYahyaSamawalMaghribi
  tdv: semevel-el-magribi
sources:
  - work: kahhala
    at: 4/281
    for:
      - name
    says:
      died: 570
  - work: tdv
    at: semevel-el-magribi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
