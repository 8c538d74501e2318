id: abu-al-qasim-al-kufi
name:
  ar: أبو القاسم الكوفي
  en: Abu al-Qasim al-Kufi
  translit: Abū al-Qāsim al-Kūfī
died: 352
prominence: 1
fields:
  - theologian
aliases:
  full:
    - علي بن أحمد
ids:
  openiti: 0352IbnAhmadKufi
sources:
  - work: openiti
    at: 0352IbnAhmadKufi
    for:
      - name
      - died
review:
  status: model-labelled
