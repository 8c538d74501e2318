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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
