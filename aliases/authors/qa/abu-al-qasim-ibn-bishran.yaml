id: abu-al-qasim-ibn-bishran
name:
  ar: أبو القاسم ابن بشران
  en: Abu al-Qasim Ibn Bishran
died: 430
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد الملك بن محمد بن عبد الله بن بشران
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
ids:
  shamela: 269
  openiti: 0430CabdMalikIbnBishranUmawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
