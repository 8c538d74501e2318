id: ayman-ismail
name:
  ar: أيمن إسماعيل
  en: Ayman Isma'il
prominence: 1
ids:
  shamela: 3047
review:
  status: model-labelled
