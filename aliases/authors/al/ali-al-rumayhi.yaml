id: ali-al-rumayhi
name:
  ar: علي الرميحي
  en: Ali al-Rumayhi
prominence: 1
ids:
  shamela: 81
review:
  status: model-labelled
