id: hasan-husayn
name:
  ar: حسن حسين
  en: Hasan Husayn
prominence: 1
ids:
  shamela: 1369
review:
  status: model-labelled
