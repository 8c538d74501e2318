id: khaldun-rababia
name:
  ar: خلدون ربابعة
  en: Khaldun Rababi'a
prominence: 1
ids:
  shamela: 3088
review:
  status: model-labelled
