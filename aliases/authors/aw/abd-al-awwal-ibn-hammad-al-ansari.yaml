id: abd-al-awwal-ibn-hammad-al-ansari
name:
  ar: عبد الأول بن حماد الأنصاري
  en: Abd al-Awwal ibn Hammad al-Ansari
died: 1443
prominence: 1
ids:
  shamela: 1502
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
