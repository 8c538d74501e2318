id: ibn-hindu
name:
  ar: ابن هندو
  en: Ibn Hindu
  translit: Ibn Hindū
died: 420 or 423
prominence: 2
fields:
  - physician
  - philosopher
regions:
  - iran
aliases:
  full:
    - علي بن الحسين
  kunya:
    - أبو الفرج
ids:
  tdv: ibn-hindu
sources:
  - work: kahhala
    at: 7/82
    for:
      - name
    says:
      died: 420
  - work: hadiyya
    at: 1/686
    for:
      - name
    says:
      died: 420
  - work: tdv
    at: ibn-hindu
    for:
      - name
    says:
      died: 423
review:
  status: model-labelled
