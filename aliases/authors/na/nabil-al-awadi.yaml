id: nabil-al-awadi
name:
  ar: نبيل العوضي
  en: Nabil al-Awadi
prominence: 2
regions:
  - eastern-arabia
ids:
  shamela: 1034
review:
  status: model-labelled
