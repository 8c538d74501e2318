id: abu-al-hasan-al-harrali
name:
  ar: أبو الحسن الحرالي
  en: Abu al-Hasan al-Harrali
died: 637 or 638
prominence: 2
aliases:
  full:
    - علي بن أحمد بن الحسن
  kunya:
    - أبو الحسن
  nisba:
    - الحرالي
    - التجيبي
    - المراكشي
ids:
  shamela: 2316
  openiti: 0638IbnAhmadAndalusiHarali
  tdv: haralli
sources:
  - work: kahhala
    at: 7/13
    says:
      died: 637
  - work: tdv
    at: haralli
    says:
      died: 637
review:
  status: model-labelled
