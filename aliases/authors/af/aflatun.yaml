id: aflatun
name:
  ar: أفلاطون
  en: Aflatun
  translit: Aflāṭūn
died: about 998 BH
prominence: 5
regions:
  - europe
aliases:
  exonym:
    - Plato
    - Platon
ids:
  viaf: "108159964"
review:
  status: model-labelled
