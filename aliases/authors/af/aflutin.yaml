id: aflutin
name:
  ar: أفلوطين
  en: Aflutin
  translit: Aflūṭīn
died: about 363 BH
prominence: 3
regions:
  - europe
aliases:
  exonym:
    - Plotinus
review:
  status: model-labelled
