id: ibn-uzayr-al-sijistani
name:
  ar: ابن عزير السجستاني
  en: Ibn Uzayr al-Sijistani
died: 330
prominence: 2
aliases:
  full:
    - محمد بن عزير
  kunya:
    - أبو بكر
  nisba:
    - السجستاني
    - العزيري
ids:
  shamela: 1120
  openiti: 0330IbnCuzayzSijistani
  wikidata: Q4670102
  viaf: "23706113"
  tdv: sicistani-muhammed-b-uzeyz
sources:
  - work: kahhala
    at: 10/292
    for:
      - name
      - died
  - work: hadiyya
    at: 2/36
    for:
      - name
      - died
  - work: tdv
    at: sicistani-muhammed-b-uzeyz
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
