id: ahmad-al-fayyad
name:
  ar: أحمد الفياض
  en: Ahmad al-Fayyad
prominence: 1
ids:
  shamela: 555
review:
  status: model-labelled
