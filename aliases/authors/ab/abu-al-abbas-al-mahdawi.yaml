id: abu-al-abbas-al-mahdawi
name:
  ar: أبو العباس المهدوي
  en: Abu al-Abbas al-Mahdawi
  translit: Abū al-ʻAbbās al-Mahdawī
died: about 440
prominence: 2
fields:
  - exegete
  - reciter
regions:
  - ifriqiya
  - andalus
aliases:
  full:
    - أحمد بن عمار
ids:
  tdv: mehdevi
sources:
  - work: kahhala
    at: 2/27
    for:
      - name
    says:
      died: 440
  - work: hadiyya
    at: 1/75
    for:
      - name
    says:
      died: 440
  - work: tdv
    at: mehdevi
    for:
      - name
review:
  status: model-labelled
