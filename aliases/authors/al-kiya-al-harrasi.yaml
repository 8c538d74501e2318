id: al-kiya-al-harrasi
name:
  ar: الكيا الهراسي
  en: al-Kiya al-Harrasi
died: 504
prominence: 2
aliases:
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - عماد الدين
  nisba:
    - الهراسي
    - الطبري
    - الشافعي
ids:
  shamela: 33
  openiti: 0504IbnMuhammadCimadDinTabari
  wikidata: Q22686019
review:
  status: model-labelled
