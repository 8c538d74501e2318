id: ghalib-ibn-ali-awaji
name:
  ar: غالب بن علي عواجي
  en: Ghalib ibn Ali Awaji
prominence: 2
aliases:
  known-as:
    - غالب عواجي
ids:
  shamela: 1610
review:
  status: model-labelled
