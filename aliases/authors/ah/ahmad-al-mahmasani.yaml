id: ahmad-al-mahmasani
name:
  ar: أحمد المحمصاني
  en: Ahmad al-Mahmasani
died: 1370
prominence: 1
ids:
  shamela: 2778
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
