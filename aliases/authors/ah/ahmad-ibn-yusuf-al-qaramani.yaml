id: ahmad-ibn-yusuf-al-qaramani
name:
  ar: أحمد بن يوسف القرماني
  en: Ahmad ibn Yusuf al-Qaramani
died: 1019
prominence: 2
regions:
  - syria
ids:
  viaf: "65472499"
review:
  status: model-labelled
