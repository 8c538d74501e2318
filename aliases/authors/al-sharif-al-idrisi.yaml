id: al-sharif-al-idrisi
name:
  ar: الإدريسي
  en: al-Idrisi
died: 560
prominence: 4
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
ids:
  shamela: 766
  openiti: 0560SharifIdrisi
  wikidata: Q173441
review:
  status: model-labelled
