id: adil-al-awwa
name:
  ar: عادل العوا
  en: Adil al-Awwa
died: 1422
prominence: 1
regions:
  - syria
ids:
  shamela: 2352
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
