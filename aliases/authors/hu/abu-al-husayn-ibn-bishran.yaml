id: abu-al-husayn-ibn-bishran
name:
  ar: أبو الحسين ابن بشران
  en: Abu al-Husayn Ibn Bishran
born: 328
died: 415
prominence: 1
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن عبد الله بن بشران
  kunya:
    - أبو الحسين
  nisba:
    - الأموي
    - البغدادي
ids:
  shamela: 1869
  openiti: 0415CaliIbnBishranUmawi
sources:
  - work: zirikli
    at: ابن بشران
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
