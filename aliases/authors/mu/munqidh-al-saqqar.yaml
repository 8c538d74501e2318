id: munqidh-al-saqqar
name:
  ar: منقذ السقار
  en: Munqidh al-Saqqar
prominence: 2
aliases:
  full:
    - منقذ بن محمود
ids:
  shamela: 2474
review:
  status: model-labelled
