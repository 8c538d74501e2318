id: muhammad-ibn-abd-allah-al-maqshi
name:
  ar: محمد بن عبد الله المقشي
  en: Muhammad ibn Abd Allah al-Maqshi
prominence: 1
ids:
  shamela: 3087
review:
  status: model-labelled
