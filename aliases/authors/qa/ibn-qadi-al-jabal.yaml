id: ibn-qadi-al-jabal
name:
  ar: ابن قاضي الجبل
  en: Ibn Qadi al-Jabal
  translit: Ibn Qāḍī al-Jabal
born: 693
died: 771
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن الحسن بن عبد الله
  kunya:
    - أبو العباس
  laqab:
    - شرف الدين
  nisba:
    - المقدسي
ids:
  tdv: ibn-kadil-cebel
sources:
  - work: kahhala
    at: 1/194
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/113
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kadil-cebel
    for:
      - name
      - died
review:
  status: model-labelled
