id: qutrub
name:
  ar: قطرب
  en: Qutrub
died: 206 or 210
prominence: 2
aliases:
  full:
    - محمد بن المستنير بن أحمد
  kunya:
    - أبو علي
  nisba:
    - البصري
ids:
  shamela: 1426
  openiti: 0206AbuMuhammadQutrub
  wikidata: Q12233284
  lc: n88635190
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
