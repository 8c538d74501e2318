id: said-ahmad-ibn-saghir-hindi
name:
  ar: سعيد أحمد بن صغير هندي
  en: Sa'id Ahmad ibn Saghir Hindi
prominence: 1
ids:
  shamela: 3069
review:
  status: model-labelled
