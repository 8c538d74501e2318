id: abu-awana-al-isfarayini
name:
  ar: أبو عوانة الإسفراييني
  en: Abu Awana al-Isfarayini
  translit: Abū ʻAwānah al-Isfarāyīnī
born: about 230
died: 316
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - khurasan
teachers:
  - al-muzani
  - muslim-ibn-al-hajjaj
aliases:
  known-as:
    - أبو عوانة
  full:
    - يعقوب بن إسحاق بن إبراهيم
  kunya:
    - أبو عوانة
  nisba:
    - الإسفراييني
    - النيسابوري
ids:
  shamela: 233
  openiti: 0316AbuCawana
  wikidata: Q12178136
  tdv: ebu-avane-el-isferayini
sources:
  - work: kahhala
    at: 13/242
    for:
      - name
      - died
      - school
    says:
      born: 230
  - work: hadiyya
    at: 2/544
    for:
      - died
      - school
  - work: tdv
    at: ebu-avane-el-isferayini
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
