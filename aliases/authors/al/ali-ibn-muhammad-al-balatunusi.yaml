id: ali-ibn-muhammad-al-balatunusi
name:
  ar: علي بن محمد البلاطنسي
  en: Ali ibn Muhammad al-Balatunusi
died: 936
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - علي بن محمد بن خالد
  nisba:
    - البلاطنسي
    - الشامي
sources:
  - work: kahhala
    at: 7/194
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/743
    for:
      - name
      - died
review:
  status: model-labelled
