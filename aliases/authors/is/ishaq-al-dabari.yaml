id: ishaq-al-dabari
name:
  ar: إسحاق الدبري
  en: Ishaq al-Dabari
died: 285
prominence: 2
regions:
  - yemen
teachers:
  - abd-al-razzaq-al-sanani
aliases:
  full:
    - إسحاق بن إبراهيم بن عباد
  kunya:
    - أبو يعقوب
  nisba:
    - الدبري
    - الصنعاني
ids:
  shamela: 2258
  openiti: 0285IbnIbrahimSancani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
