id: ahmad-ibn-abd-al-rahman-ibn-burd
name:
  ar: أحمد بن عبد الرحمن بن برد
  en: Ahmad ibn Abd al-Rahman ibn Burd
died: 379
prominence: 1
ids:
  shamela: 1979
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
