id: hilal-al-sabi
name:
  ar: هلال الصابئ
  en: Hilal al-Sabi
died: 448
prominence: 2
aliases:
  full:
    - هلال بن المحسن بن إبراهيم
  kunya:
    - أبو الحسين
  nisba:
    - الصابئ
    - الحراني
ids:
  shamela: 685
  openiti: 0448HilalSabi
  wikidata: Q510650
  viaf: "52421610"
  tdv: sabi-hilal-b-muhassin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
