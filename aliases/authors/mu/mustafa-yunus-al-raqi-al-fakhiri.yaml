id: mustafa-yunus-al-raqi-al-fakhiri
name:
  ar: مصطفى يونس الراقي الفاخري
  en: Mustafa Yunus al-Raqi al-Fakhiri
prominence: 1
ids:
  shamela: 192
review:
  status: model-labelled
