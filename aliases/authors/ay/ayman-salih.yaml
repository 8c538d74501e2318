id: ayman-salih
name:
  ar: أيمن صالح
  en: Ayman Salih
prominence: 1
ids:
  shamela: 1561
review:
  status: model-labelled
