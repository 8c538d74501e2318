id: al-dulabi
name:
  ar: الدولابي
  en: al-Dulabi
born: 224
died: 310
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن حماد
  kunya:
    - أبو بشر
  nisba:
    - الدولابي
    - الأنصاري
ids:
  shamela: 300
  openiti: 0310IbnAhmadDulabi
  wikidata: Q12187477
  tdv: dulabi-ebu-bisr
sources:
  - work: kahhala
    at: 8/255
    for:
      - name
    says:
      born: 234
      died: 320
  - work: hadiyya
    at: 2/31
    for:
      - name
    says:
      born: 234
      died: 320
  - work: zirikli
    at: الدولابي
    for:
      - name
      - born
      - died
  - work: tdv
    at: dulabi-ebu-bisr
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
