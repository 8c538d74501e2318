id: yusuf-al-wabil
name:
  ar: يوسف الوابل
  en: Yusuf al-Wabil
prominence: 1
ids:
  shamela: 3084
review:
  status: model-labelled
