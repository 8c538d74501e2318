id: al-thalabi
name:
  ar: الثعلبي
  en: al-Tha'labi
  translit: al-Thaʻlabī
died: 427
prominence: 3
school: shafii
tradition: sunni
fields:
  - exegete
regions:
  - khurasan
teachers:
  - ibn-habib-al-naysaburi
  - ibn-mihran
aliases:
  full:
    - أحمد بن محمد بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - الثعلبي
    - النيسابوري
ids:
  shamela: 1333
  openiti: 0427AbuIshaqThaclabi
  wikidata: Q3015226
  viaf: "98257472"
  lc: n88205202
  tdv: salebi
note: Exegete of Nishapur, not the anthologist al-Tha'alibi.
sources:
  - work: kahhala
    at: 2/60
    for:
      - name
      - died
  - work: hadiyya
    at: 1/75
    for:
      - name
    says:
      died: 437
  - work: tdv
    at: salebi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
