id: yusuf-al-hati
name:
  ar: يوسف الحاطي
  en: Yusuf al-Hati
prominence: 1
ids:
  shamela: 930
review:
  status: model-labelled
