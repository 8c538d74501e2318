id: hammam-ibn-munabbih
name:
  ar: همام بن منبه
  en: Hammam ibn Munabbih
  translit: Hammām ibn Munabbih
died: 131 or 132
prominence: 3
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - همام بن منبه بن كامل
  kunya:
    - أبو عقبة
  nisba:
    - الصنعاني
    - اليماني
    - الأبناوي
ids:
  shamela: 536
  openiti: 0132HammamIbnMunabbih
  wikidata: Q12250065
  tdv: hemmam-b-munebbih
sources:
  - work: kahhala
    at: 13/153
    for:
      - name
    says:
      died: 131
  - work: hadiyya
    at: 2/510
    for:
      - name
    says:
      died: 131
  - work: taqrib
    at: "7317"
    for:
      - name
    says:
      died: 132
  - work: tdv
    at: hemmam-b-munebbih
    for:
      - name
    says:
      died: 132
  - work: shamela
    says:
      died: 131
review:
  status: model-labelled
