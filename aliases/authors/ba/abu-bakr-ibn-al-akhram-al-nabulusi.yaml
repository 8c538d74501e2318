id: abu-bakr-ibn-al-akhram-al-nabulusi
name:
  ar: أبو بكر ابن الأخرم النابلسي
  en: Abu Bakr Ibn al-Akhram al-Nabulusi
born: 1001
died: 1091
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - أبو بكر بن عبد الله
sources:
  - work: kahhala
    at: 3/65
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/240
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
