id: ghalib-hamidi
name:
  ar: غالب حامضي
  en: Ghalib Hamidi
prominence: 1
ids:
  shamela: 2284
review:
  status: model-labelled
