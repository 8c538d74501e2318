id: al-sharif-al-idrisi
name:
  ar: الإدريسي
  en: al-Idrisi
  translit: al-Idrīsī
born: about 493
died: 560
prominence: 4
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
  tdv: idrisi-serif
note: Geographer and mapmaker at the court of Roger II of Sicily.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
