id: fakhr-al-islam-al-bazdawi
name:
  ar: فخر الإسلام البزدوي
  en: Fakhr al-Islam al-Bazdawi
died: 482
prominence: 3
aliases:
  known-as:
    - البزدوي
    - Pazdawi
  full:
    - علي بن محمد بن الحسين
  kunya:
    - أبو الحسن
    - أبو العسر
  laqab:
    - فخر الإسلام
  nisba:
    - البزدوي
    - الحنفي
ids:
  shamela: 1412
review:
  status: model-labelled
