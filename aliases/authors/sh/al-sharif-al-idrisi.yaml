id: al-sharif-al-idrisi
name:
  ar: الإدريسي
  en: al-Idrisi
  translit: al-Idrīsī
born: about 493
died: 560
prominence: 4
fields:
  - geographer
regions:
  - europe
  - morocco
aliases:
  known-as:
    - الشريف الإدريسي
  full:
    - محمد بن محمد بن عبد الله بن إدريس
  kunya:
    - أبو عبد الله
  nisba:
    - الإدريسي
    - الحسني
    - السبتي
  exonym:
    - Dreses
    - Edrisi
    - Geographus Nubiensis
ids:
  shamela: 766
  openiti: 0560SharifIdrisi
  wikidata: Q173441
  viaf: "210905324"
  tdv: idrisi-serif
note: Geographer and mapmaker at the court of Roger II of Sicily.
sources:
  - work: kahhala
    at: 11/236
    for:
      - name
      - died
    says:
      born: 493
  - work: hadiyya
    at: 2/94
    for:
      - name
      - died
    says:
      born: 493
  - work: zirikli
    at: الإدريسي
    for:
      - name
      - died
    says:
      born: 493
  - work: tdv
    at: idrisi-serif
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
