id: said-ibn-ali-thabit
name:
  ar: سعيد بن علي ثابت
  en: Sa'id ibn Ali Thabit
prominence: 1
ids:
  shamela: 935
review:
  status: model-labelled
