id: abd-allah-ibn-sad-al-ruwayshid
name:
  ar: عبد الله بن سعد الرويشد
  en: Abd Allah ibn Sa'd al-Ruwayshid
died: 1435
prominence: 1
ids:
  shamela: 1552
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
