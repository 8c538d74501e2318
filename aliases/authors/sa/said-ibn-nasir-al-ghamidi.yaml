id: said-ibn-nasir-al-ghamidi
name:
  ar: سعيد بن ناصر الغامدي
  en: Sa'id ibn Nasir al-Ghamidi
prominence: 1
ids:
  shamela: 1316
review:
  status: model-labelled
