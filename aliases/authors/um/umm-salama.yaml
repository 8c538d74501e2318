id: umm-salama
name:
  ar: أم سلمة
  en: Umm Salama
  translit: Umm Salamah
died: about 62
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - هند بنت أبي أمية
  nisba:
    - المخزومية
ids:
  tdv: ummu-seleme
sources:
  - work: taqrib
    at: "8694"
    for:
      - name
  - work: tdv
    at: ummu-seleme
    for:
      - name
review:
  status: model-labelled
