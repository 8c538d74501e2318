id: husayn-ibn-muhammad-al-habshi
name:
  ar: حسين بن محمد الحبشي
  en: Husayn ibn Muhammad al-Habshi
born: 1258
died: 1330
prominence: 1
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - حسين بن محمد بن حسين بن عبد الله
  nisba:
    - الحبشي
sources:
  - work: kahhala
    at: 4/49
    for:
      - name
      - born
      - died
review:
  status: model-labelled
