id: ali-ibn-al-husayn-al-zaynabi
name:
  ar: علي بن الحسين الزينبي
  en: Ali ibn al-Husayn al-Zaynabi
born: 447
died: 543
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن الحسين بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الزينبي
sources:
  - work: kahhala
    at: 7/79
    for:
      - name
      - born
      - died
review:
  status: model-labelled
