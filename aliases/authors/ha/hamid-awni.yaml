id: hamid-awni
name:
  ar: حامد عوني
  en: Hamid Awni
prominence: 1
ids:
  shamela: 2014
review:
  status: model-labelled
