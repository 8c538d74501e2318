id: ibn-jawsa
name:
  ar: ابن جوصا
  en: Ibn Jawsa
  translit: Ibn Jawṣā
died: 320
prominence: 2
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - أحمد بن عمير بن يوسف
  kunya:
    - أبو الحسن
  nisba:
    - الدمشقي
ids:
  openiti: 0320IbnJawsaDimashqi
  tdv: ibn-cevsa
sources:
  - work: kahhala
    at: 2/37
    for:
      - name
      - died
  - work: openiti
    at: 0320IbnJawsaDimashqi
    for:
      - name
      - died
  - work: tdv
    at: ibn-cevsa
    for:
      - name
      - died
review:
  status: model-labelled
