id: ibn-al-abbar
name:
  ar: ابن الأبار
  en: Ibn al-Abbar
  translit: Ibn al-Abbār
born: 595
died: 658
prominence: 3
fields:
  - historian
  - litterateur
regions:
  - andalus
  - ifriqiya
teachers:
  - abu-al-rabi-al-kalai
aliases:
  full:
    - محمد بن عبد الله بن أبي بكر
  kunya:
    - أبو عبد الله
  nisba:
    - القضاعي
    - البلنسي
ids:
  shamela: 689
  openiti: 0658IbnAbbar
  wikidata: Q3321466
  viaf: "32131921"
  tdv: ibnul-ebbar
sources:
  - work: kahhala
    at: 10/204
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/127
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-ebbar
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
