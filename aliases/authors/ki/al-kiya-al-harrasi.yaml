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
  tdv: kiya-el-herrasi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
