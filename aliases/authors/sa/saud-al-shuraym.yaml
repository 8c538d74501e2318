id: saud-al-shuraym
name:
  ar: سعود الشريم
  en: Sa'ud al-Shuraym
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - سعود بن إبراهيم
  nisba:
    - الشريم
ids:
  shamela: 1037
review:
  status: model-labelled
