id: khamis-al-said-muhammad
name:
  ar: خميس السعيد محمد
  en: Khamis al-Sa'id Muhammad
prominence: 1
ids:
  shamela: 1394
review:
  status: model-labelled
