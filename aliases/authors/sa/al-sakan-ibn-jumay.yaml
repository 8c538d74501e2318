id: al-sakan-ibn-jumay
name:
  ar: السكن بن جميع
  en: al-Sakan ibn Jumay
died: 437
prominence: 1
aliases:
  kunya:
    - أبو محمد
ids:
  shamela: 1906
  openiti: 0437IbnJamic
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
