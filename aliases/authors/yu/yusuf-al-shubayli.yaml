id: yusuf-al-shubayli
name:
  ar: يوسف الشبيلي
  en: Yusuf al-Shubayli
prominence: 1
ids:
  shamela: 389
review:
  status: model-labelled
