id: nasir-ibn-said-al-sayf
name:
  ar: ناصر بن سعيد السيف
  en: Nasir ibn Sa'id al-Sayf
prominence: 1
ids:
  shamela: 2285
review:
  status: model-labelled
