id: aflutin
name:
  ar: أفلوطين
  en: Aflutin
  translit: Aflūṭīn
died: about 363 BH
prominence: 3
fields:
  - philosopher
regions:
  - europe
aliases:
  exonym:
    - Plotinus
ids:
  tdv: plotin
sources:
  - work: tdv
    at: plotin
    for:
      - name
review:
  status: model-labelled
