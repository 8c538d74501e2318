id: ibn-bardis
name:
  ar: ابن بردس
  en: Ibn Bardis
  translit: Ibn Bardis
died: 786
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - إسماعيل بن محمد بن بردس
  kunya:
    - أبو الفداء
  laqab:
    - عماد الدين
  nisba:
    - البعلبكي
ids:
  tdv: ibn-berdis
sources:
  - work: kahhala
    at: 2/290
    for:
      - name
      - died
  - work: tdv
    at: ibn-berdis
    for:
      - name
      - died
  - work: fihrist
    at: person_90074677
    for:
      - name
review:
  status: model-labelled
