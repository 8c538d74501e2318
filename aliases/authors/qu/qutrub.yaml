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
  tdv: kutrub
sources:
  - work: kahhala
    at: 12/15
    for:
      - name
    says:
      died: 206
  - work: hadiyya
    at: 2/9
    for:
      - name
    says:
      died: 206
  - work: tdv
    at: kutrub
    for:
      - name
    says:
      died: 210
  - work: shamela
    says:
      died: 206
review:
  status: model-labelled
