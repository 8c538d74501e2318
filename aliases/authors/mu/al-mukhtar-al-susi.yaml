id: al-mukhtar-al-susi
name:
  ar: المختار السوسي
  en: al-Mukhtar al-Susi
died: 1383
prominence: 2
regions:
  - morocco
aliases:
  full:
    - محمد المختار السوسي
ids:
  shamela: 117
  tdv: susi-muhammed-muhtar
sources:
  - work: tdv
    at: susi-muhammed-muhtar
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
