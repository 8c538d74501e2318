id: hilal-al-sabi
name:
  ar: هلال الصابئ
  en: Hilal al-Sabi
born: 359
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
  - work: kahhala
    at: 13/151
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/510
    for:
      - name
      - born
      - died
  - work: tdv
    at: sabi-hilal-b-muhassin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
