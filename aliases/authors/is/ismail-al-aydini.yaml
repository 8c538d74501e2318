id: ismail-al-aydini
name:
  ar: إسماعيل الآيديني
  en: Isma'il al-Aydini
died: 1057
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - إسماعيل بن محمد
  nisba:
    - الآيديني
sources:
  - work: kahhala
    at: 2/290
    for:
      - name
      - died
  - work: hadiyya
    at: 1/218
    for:
      - name
      - died
review:
  status: model-labelled
