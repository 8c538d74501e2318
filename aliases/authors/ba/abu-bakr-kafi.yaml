id: abu-bakr-kafi
name:
  ar: أبو بكر كافي
  en: Abu Bakr Kafi
prominence: 1
ids:
  shamela: 1118
review:
  status: model-labelled
