id: yahya-ibn-hamza-al-alawi
name:
  ar: يحيى بن حمزة العلوي
  en: Yahya ibn Hamza al-Alawi
died: 745 or 749
prominence: 3
aliases:
  known-as:
    - المؤيد العلوي
  full:
    - يحيى بن حمزة بن علي
  kunya:
    - أبو إدريس
  laqab:
    - المؤيد بالله
  nisba:
    - العلوي
    - الحسيني
    - الزيدي
ids:
  shamela: 1792
  openiti: 0745MuayyadYahyaIbnHamzaCalawi
review:
  status: model-labelled
