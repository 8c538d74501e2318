id: yala-ibn-abbad
name:
  ar: يعلى بن عباد
  en: Ya'la ibn Abbad
died: 230
prominence: 1
ids:
  shamela: 1959
  openiti: 0230YaclaIbnCibad
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
