id: bashshar-awwad-maruf
name:
  ar: بشار عواد معروف
  en: Bashshar Awwad Ma'ruf
prominence: 3
aliases:
  known-as:
    - بشار عواد
  full:
    - بشار بن عواد بن معروف
ids:
  shamela: 2939
review:
  status: model-labelled
