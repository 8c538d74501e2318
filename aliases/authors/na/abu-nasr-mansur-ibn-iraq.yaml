id: abu-nasr-mansur-ibn-iraq
name:
  ar: أبو نصر منصور بن عراق
  en: Abu Nasr Mansur ibn Iraq
died: about 427
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - منصور بن علي بن عراق
ids:
  viaf: "24465144"
  tdv: ibn-irak
sources:
  - work: kahhala
    at: 13/17
    says:
      died: 425
  - work: hadiyya
    at: 2/473
    for:
      - name
    says:
      died: about 425
  - work: tdv
    at: ibn-irak
    for:
      - name
review:
  status: model-labelled
