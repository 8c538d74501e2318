id: abu-al-tayyib-al-tabari
name:
  ar: أبو الطيب الطبري
  en: Abu al-Tayyib al-Tabari
  translit: Abū al-Ṭayyib al-Ṭabarī
born: 348
died: 450
prominence: 3
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - طاهر بن عبد الله بن طاهر
ids:
  tdv: taberi-ebut-tayyib
sources:
  - work: kahhala
    at: 5/37
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/429
    for:
      - name
      - born
      - died
  - work: tdv
    at: taberi-ebut-tayyib
    for:
      - name
      - born
      - died
review:
  status: model-labelled
