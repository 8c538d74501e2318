id: said-ahmad-hafiz-shuraydah
name:
  ar: سعيد أحمد حافظ شريدح
  en: Sa'id Ahmad Hafiz Shuraydah
prominence: 1
ids:
  shamela: 1649
review:
  status: model-labelled
