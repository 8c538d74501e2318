id: jafar-ibn-muhammad-al-marwazi
name:
  ar: جعفر بن محمد المروزي
  en: Ja'far ibn Muhammad al-Marwazi
died: 447
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - جعفر بن محمد بن عثمان
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 3/148
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/253
    for:
      - name
      - died
      - school
review:
  status: model-labelled
