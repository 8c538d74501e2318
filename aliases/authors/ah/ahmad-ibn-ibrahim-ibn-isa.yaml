id: ahmad-ibn-ibrahim-ibn-isa
name:
  ar: أحمد بن إبراهيم بن عيسى
  en: Ahmad ibn Ibrahim ibn Isa
died: 1327
prominence: 1
school: hanbali
regions:
  - najd
aliases:
  full:
    - أحمد بن إبراهيم بن حمد بن محمد
ids:
  shamela: 483
  openiti: 1327AhmadIbrahimCisa
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
