id: abu-al-mawahib-ibn-sasra
name:
  ar: أبو المواهب ابن صصرى
  en: Abu al-Mawahib Ibn Sasra
born: 537
died: 586
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - الحسن بن هبة الله بن محفوظ بن الحسن بن محمد
  kunya:
    - أبو المواهب
  nisba:
    - التغلبي
    - الدمشقي
sources:
  - work: kahhala
    at: 3/301
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/279
    for:
      - name
      - born
      - died
review:
  status: model-labelled
