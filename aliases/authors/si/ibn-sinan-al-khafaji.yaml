id: ibn-sinan-al-khafaji
name:
  ar: ابن سنان الخفاجي
  en: Ibn Sinan al-Khafaji
died: 466
prominence: 2
aliases:
  full:
    - عبد الله بن محمد بن سعيد بن سنان
  kunya:
    - أبو محمد
  nisba:
    - الخفاجي
    - الحلبي
ids:
  shamela: 810
  openiti: 0466IbnSinanKhafaji
  wikidata: Q16118155
  tdv: hafaci-ibn-sinan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
