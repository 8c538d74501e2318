id: aflatun
name:
  ar: أفلاطون
  en: Aflatun
  translit: Aflāṭūn
died: about 998 BH
prominence: 5
fields:
  - philosopher
regions:
  - europe
aliases:
  exonym:
    - Plato
    - Platon
ids:
  viaf: "108159964"
  tdv: eflatun
sources:
  - work: tdv
    at: eflatun
    for:
      - name
  - work: ibn-al-nadim
    at: "306"
    for:
      - name
review:
  status: model-labelled
