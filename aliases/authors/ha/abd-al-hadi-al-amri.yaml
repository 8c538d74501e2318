id: abd-al-hadi-al-amri
name:
  ar: عبد الهادي العمري
  en: Abd al-Hadi al-Amri
prominence: 1
ids:
  shamela: 2532
review:
  status: model-labelled
