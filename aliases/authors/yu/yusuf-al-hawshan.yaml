id: yusuf-al-hawshan
name:
  ar: يوسف الحوشان
  en: Yusuf al-Hawshan
prominence: 1
ids:
  shamela: 2961
review:
  status: model-labelled
