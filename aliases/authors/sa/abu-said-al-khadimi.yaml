id: abu-said-al-khadimi
name:
  ar: أبو سعيد الخادمي
  en: Abu Sa'id al-Khadimi
died: 1176
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 11/301
    for:
      - name
    says:
      died: alive in 1168
  - work: kahhala
    at: 12/31
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/333
    for:
      - name
      - died
      - school
  - work: tdv
    at: hadimi-ebu-said
    for:
      - name
      - died
disagreements:
  - about: died
    shamela: 655
    reason: He died in 1176 (1762), and finished the Bariqa in 1168, after the catalogue's year.
review:
  status: model-labelled
