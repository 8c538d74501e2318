id: al-itlidi
name:
  ar: الإتليدي
  en: al-Itlidi
died: 12th century
prominence: 1
aliases:
  full:
    - محمد دياب
ids:
  shamela: 744
sources:
  - work: kahhala
    at: 9/302
    for:
      - name
    says:
      died: alive in 1100
  - work: shamela
    for:
      - died
review:
  status: model-labelled
