id: muhammad-al-shafra-al-qirbilyani
name:
  ar: محمد الشفرة القربلياني
  en: Muhammad al-Shafra al-Qirbilyani
died: 761
prominence: 1
fields:
  - physician
regions:
  - andalus
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو عبد الله
ids:
  tdv: kirbelyani
sources:
  - work: kahhala
    at: 11/23
    for:
      - name
      - died
  - work: tdv
    at: kirbelyani
    for:
      - name
      - died
review:
  status: model-labelled
