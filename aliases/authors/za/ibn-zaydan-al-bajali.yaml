id: ibn-zaydan-al-bajali
name:
  ar: ابن زيدان البجلي
  en: Ibn Zaydan al-Bajali
died: 313
prominence: 1
aliases:
  full:
    - عبد الله بن زيدان بن بريد بن رزين
  kunya:
    - أبو محمد
  nisba:
    - البجلي
    - الكوفي
ids:
  shamela: 1306
  openiti: 0313IbnZaydanKufi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
