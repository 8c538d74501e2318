id: ahmad-al-tawil
name:
  ar: أحمد الطويل
  en: Ahmad al-Tawil
prominence: 1
ids:
  shamela: 2706
review:
  status: model-labelled
