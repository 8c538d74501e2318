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
  - work: kahhala
    at: 6/120
    for:
      - name
      - died
  - work: hadiyya
    at: 1/452
    for:
      - name
      - died
  - work: zirikli
    at: ابن سنان الخفاجي
    for:
      - name
      - died
  - work: tdv
    at: hafaci-ibn-sinan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
