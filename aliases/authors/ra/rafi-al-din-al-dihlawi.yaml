id: rafi-al-din-al-dihlawi
name:
  ar: رفيع الدين الدهلوي
  en: Rafi al-Din al-Dihlawi
  translit: Rafīʻ al-Dīn al-Dihlawī
born: 1163
died: 1233
prominence: 2
school: hanafi
fields:
  - exegete
regions:
  - south-asia
aliases:
  full:
    - عبد الوهاب بن أحمد بن عبد الرحيم
ids:
  tdv: refiuddin-ed-dihlevi
sources:
  - work: kahhala
    at: 4/169
    for:
      - name
      - born
      - died
  - work: tdv
    at: refiuddin-ed-dihlevi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
