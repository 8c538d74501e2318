id: ahmad-ibn-nasir-al-quaymi
name:
  ar: أحمد بن ناصر القعيمي
  en: Ahmad ibn Nasir al-Qu'aymi
prominence: 1
school: hanbali
aliases:
  nisba:
    - القعيمي
ids:
  shamela: 3072
review:
  status: model-labelled
