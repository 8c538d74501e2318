id: ismail-ibn-muhammad-al-qunawi
name:
  ar: إسماعيل بن محمد القونوي
  en: Isma'il ibn Muhammad al-Qunawi
died: 1195
prominence: 2
school: hanafi
fields:
  - exegete
regions:
  - anatolia
aliases:
  known-as:
    - عصام الدين القونوي
  full:
    - إسماعيل بن محمد بن مصطفى
  kunya:
    - أبو الفداء
  laqab:
    - عصام الدين
  nisba:
    - القونوي
sources:
  - work: kahhala
    at: 2/294
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/222
    for:
      - name
      - died
      - school
review:
  status: model-labelled
