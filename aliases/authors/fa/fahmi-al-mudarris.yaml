id: fahmi-al-mudarris
name:
  ar: فهمي المدرس
  en: Fahmi al-Mudarris
born: 1290
died: 1363
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - فهمي بن عبد الرحمن بن سليم بن محمد بن أحمد
  nisba:
    - الخزرجي
    - الموصلي
sources:
  - work: kahhala
    at: 8/79
    for:
      - name
      - born
      - died
review:
  status: model-labelled
