id: al-sayyid-ahmad-imara
name:
  ar: السيد أحمد عمارة
  en: al-Sayyid Ahmad Imara
prominence: 1
ids:
  shamela: 1558
review:
  status: model-labelled
