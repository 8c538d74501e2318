id: ghanim-ghalib-ghanim
name:
  ar: غانم غالب غانم
  en: Ghanim Ghalib Ghanim
prominence: 1
ids:
  shamela: 2540
review:
  status: model-labelled
