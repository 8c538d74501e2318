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
review:
  status: model-labelled
