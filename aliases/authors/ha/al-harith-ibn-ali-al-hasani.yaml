id: al-harith-ibn-ali-al-hasani
name:
  ar: الحارث بن علي الحسني
  en: al-Harith ibn Ali al-Hasani
prominence: 1
ids:
  shamela: 3057
review:
  status: model-labelled
