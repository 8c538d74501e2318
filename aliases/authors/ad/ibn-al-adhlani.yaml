id: ibn-al-adhlani
name:
  ar: ابن الأذلاني
  en: Ibn al-Adhlani
died: 470
prominence: 1
aliases:
  full:
    - علي بن محمد بن علي بن محمد بن أحمد
  kunya:
    - أبو القاسم
  nisba:
    - التيمي
    - الكوفي
ids:
  shamela: 2235
  openiti: 0470IbnMuhammadKufi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
