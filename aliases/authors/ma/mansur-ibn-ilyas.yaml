id: mansur-ibn-ilyas
name:
  ar: منصور بن إلياس
  en: Mansur ibn Ilyas
prominence: 2
regions:
  - iran
aliases:
  full:
    - منصور بن محمد بن أحمد
ids:
  viaf: "197145542669596641655"
review:
  status: model-labelled
