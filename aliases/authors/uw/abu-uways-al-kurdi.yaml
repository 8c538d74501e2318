id: abu-uways-al-kurdi
name:
  ar: أبو أويس الكردي
  en: Abu Uways al-Kurdi
prominence: 1
ids:
  shamela: 1958
review:
  status: model-labelled
