id: hamida-al-jahdali
name:
  ar: حميدة الجحدلي
  en: Hamida al-Jahdali
prominence: 1
ids:
  shamela: 1055
review:
  status: model-labelled
