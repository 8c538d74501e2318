id: ali-asiri
name:
  ar: علي عسيري
  en: Ali Asiri
prominence: 1
ids:
  shamela: 613
review:
  status: model-labelled
