id: atiyya-al-ujhuri
name:
  ar: عطية الأجهوري
  en: Atiyya al-Ujhuri
died: 1190
prominence: 2
school: shafii
fields:
  - jurist
  - exegete
regions:
  - egypt
aliases:
  full:
    - عطية بن عطية
  nisba:
    - الأجهوري
    - البرهاني
sources:
  - work: kahhala
    at: 6/287
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/665
    for:
      - name
      - died
      - school
review:
  status: model-labelled
