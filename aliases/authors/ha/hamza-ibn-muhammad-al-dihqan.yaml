id: hamza-ibn-muhammad-al-dihqan
name:
  ar: حمزة بن محمد الدهقان
  en: Hamza ibn Muhammad al-Dihqan
died: 347
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حمزة بن محمد بن العباس بن الفضل
  kunya:
    - أبو أحمد
  nisba:
    - العقبي
sources:
  - work: kahhala
    at: 4/81
    for:
      - name
      - died
  - work: hadiyya
    at: 1/336
    for:
      - name
      - died
review:
  status: model-labelled
