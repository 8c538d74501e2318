id: abu-qilaba-al-raqashi
name:
  ar: أبو قلابة الرقاشي
  en: Abu Qilaba al-Raqashi
  translit: Abū Qilābah al-Raqāshī
died: 276
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الملك بن محمد بن عبد الله
  nisba:
    - البصري
ids:
  tdv: ebu-kilabe-er-rekasi
sources:
  - work: kahhala
    at: 6/190
    for:
      - name
  - work: hadiyya
    at: 1/624
    for:
      - name
      - died
  - work: tdv
    at: ebu-kilabe-er-rekasi
    for:
      - name
      - died
review:
  status: model-labelled
