id: abd-al-karim-al-khalifati
name:
  ar: عبد الكريم الخليفتي
  en: Abd al-Karim al-Khalifati
born: 1070
died: 1133
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عبد الكريم بن عبد الله
  nisba:
    - العباسي
    - الخليفتي
sources:
  - work: kahhala
    at: 5/318
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/613
    for:
      - name
      - died
      - school
review:
  status: model-labelled
