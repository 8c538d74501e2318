id: salih-ibn-abd-al-rahman-al-atram
name:
  ar: صالح بن عبد الرحمن الأطرم
  en: Salih ibn Abd al-Rahman al-Atram
died: 1428
prominence: 1
ids:
  shamela: 1523
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
