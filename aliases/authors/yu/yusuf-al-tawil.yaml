id: yusuf-al-tawil
name:
  ar: يوسف الطويل
  en: Yusuf al-Tawil
prominence: 1
ids:
  shamela: 2300
review:
  status: model-labelled
