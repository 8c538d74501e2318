id: fahim-i-qadim
name:
  ar: فهيم قديم
  en: Fahim-i Qadim
  translit: Fahīm-i Qadīm
died: 1057
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Fehîm-i Kadîm
ids:
  tdv: fehim-i-kadim
sources:
  - work: tdv
    at: fehim-i-kadim
    for:
      - name
      - died
review:
  status: model-labelled
