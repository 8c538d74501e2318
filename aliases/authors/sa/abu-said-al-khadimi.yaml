id: abu-said-al-khadimi
name:
  ar: أبو سعيد الخادمي
  en: Abu Sa'id al-Khadimi
died: 1176
prominence: 2
aliases:
  known-as:
    - الخادمي
  full:
    - محمد بن مصطفى بن عثمان
  kunya:
    - أبو سعيد
  nisba:
    - الخادمي
    - الحنفي
  regional:
    - Hadimi
ids:
  shamela: 655
  openiti: 1156IbnMuhammadAbuSacidKhadimi
  wikidata: Q12178022
  viaf: "314817602"
  lc: nr91027348
  tdv: hadimi-ebu-said
sources:
  - work: tdv
    for:
      - died
disagreements:
  - about: died
    shamela: 655
    reason: He died in 1176 (1762), and finished the Bariqa in 1168, after the catalogue's year.
review:
  status: model-labelled
