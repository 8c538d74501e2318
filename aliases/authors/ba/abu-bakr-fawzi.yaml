id: abu-bakr-fawzi
name:
  ar: أبو بكر فوزي
  en: Abu Bakr Fawzi
prominence: 1
ids:
  shamela: 3095
review:
  status: model-labelled
