id: fikri-al-sayyid-awad
name:
  ar: فكري السيد عوض
  en: Fikri al-Sayyid Awad
prominence: 1
ids:
  shamela: 2158
review:
  status: model-labelled
