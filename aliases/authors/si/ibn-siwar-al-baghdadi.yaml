id: ibn-siwar-al-baghdadi
name:
  ar: ابن سوار البغدادي
  en: Ibn Siwar al-Baghdadi
  translit: Ibn Siwār al-Baghdādī
died: 496
prominence: 2
fields:
  - reciter
regions:
  - iraq
aliases:
  known-as:
    - ابن سوار
  full:
    - أحمد بن علي بن عبيد الله
  kunya:
    - أبو طاهر
ids:
  tdv: ibn-sivar
sources:
  - work: kahhala
    at: 2/14
    for:
      - name
      - died
  - work: hadiyya
    at: 1/81
    for:
      - name
    says:
      died: 499
  - work: tdv
    at: ibn-sivar
    for:
      - name
      - died
review:
  status: model-labelled
