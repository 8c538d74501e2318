id: muhammad-al-mahdi-mahmud-ali
name:
  ar: محمد المهدي محمود علي
  en: Muhammad al-Mahdi Mahmud Ali
prominence: 1
ids:
  shamela: 2150
review:
  status: model-labelled
