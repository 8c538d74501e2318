id: ibn-batish
name:
  ar: ابن باطيش
  en: Ibn Batish
born: 575
died: 655
prominence: 2
school: shafii
fields:
  - jurist
  - historian
regions:
  - jazira
  - syria
aliases:
  full:
    - إسماعيل بن هبة الله بن سعيد بن هبة الله بن محمد
  kunya:
    - أبو المجد
  laqab:
    - عماد الدين
  nisba:
    - الموصلي
sources:
  - work: kahhala
    at: 2/298
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
