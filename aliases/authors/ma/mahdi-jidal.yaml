id: mahdi-jidal
name:
  ar: مهدي جيدال
  en: Mahdi Jidal
prominence: 1
ids:
  shamela: 2591
review:
  status: model-labelled
