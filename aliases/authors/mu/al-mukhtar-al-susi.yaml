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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
