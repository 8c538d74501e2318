id: ali-muhammad-zaynu
name:
  ar: علي محمد زينو
  en: Ali Muhammad Zaynu
prominence: 1
ids:
  shamela: 2887
review:
  status: model-labelled
