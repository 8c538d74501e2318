id: abu-al-durr-yaqut-al-rumi
name:
  ar: أبو الدر ياقوت الرومي
  en: Abu al-Durr Yaqut al-Rumi
died: 622
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - ياقوت بن عبد الله
  kunya:
    - أبو الدر
  laqab:
    - مهذب الدين
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 13/178
    for:
      - name
      - died
  - work: hadiyya
    at: 2/513
    for:
      - name
      - died
review:
  status: model-labelled
