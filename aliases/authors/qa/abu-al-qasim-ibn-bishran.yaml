id: abu-al-qasim-ibn-bishran
name:
  ar: أبو القاسم ابن بشران
  en: Abu al-Qasim Ibn Bishran
born: 341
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
  - work: kahhala
    at: 6/190
    for:
      - born
    says:
      died: 432
  - work: hadiyya
    at: 1/625
    for:
      - name
    says:
      died: 432
  - work: zirikli
    at: ابن بشران
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
