id: abu-al-hasan-al-baquli
name:
  ar: أبو الحسن الباقولي
  en: Abu al-Hasan al-Baquli
died: about 543
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - جامع العلوم الباقولي
  full:
    - علي بن الحسين بن علي
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - الباقولي
    - الأصفهاني
ids:
  shamela: 43
  openiti: 0543IbnHusaynBaquliIsbahani
  tdv: bakuli
sources:
  - work: kahhala
    at: 7/75
    for:
      - name
    says:
      died: alive in 535
  - work: hadiyya
    at: 1/697
    for:
      - name
    says:
      died: 543
  - work: tdv
    at: bakuli
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
