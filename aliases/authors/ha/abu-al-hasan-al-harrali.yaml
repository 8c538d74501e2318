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
review:
  status: model-labelled
