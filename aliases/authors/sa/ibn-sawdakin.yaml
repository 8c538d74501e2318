id: ibn-sawdakin
name:
  ar: ابن سودكين
  en: Ibn Sawdakin
  translit: Ibn Sawdakīn
died: 646
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - إسماعيل بن سودكين بن عبد الله
  kunya:
    - أبو الطاهر
  laqab:
    - شمس الدين
  nisba:
    - النوري
ids:
  tdv: ibn-sevdekin
sources:
  - work: kahhala
    at: 2/271
    for:
      - name
      - died
  - work: hadiyya
    at: 1/212
    for:
      - name
    says:
      died: about 646
  - work: tdv
    at: ibn-sevdekin
    for:
      - name
      - died
review:
  status: model-labelled
