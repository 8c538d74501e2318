id: yusuf-al-ghufays
name:
  ar: يوسف الغفيص
  en: Yusuf al-Ghufays
prominence: 1
ids:
  shamela: 2362
review:
  status: model-labelled
