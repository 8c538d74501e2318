id: abd-al-rahman-al-dawsari
name:
  ar: عبد الرحمن الدوسري
  en: Abd al-Rahman al-Dawsari
died: 1399
prominence: 1
ids:
  shamela: 176
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
