id: abd-al-rahman-al-ifriqi
name:
  ar: عبد الرحمن الأفريقي
  en: Abd al-Rahman al-Ifriqi
died: 1377
prominence: 1
ids:
  shamela: 2130
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
