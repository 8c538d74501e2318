id: ishaq-al-kawsaj
name:
  ar: إسحاق بن منصور الكوسج
  en: Ishaq ibn Mansur al-Kawsaj
died: 251
prominence: 2
aliases:
  known-as:
    - الكوسج
  full:
    - إسحاق بن منصور بن بهرام
  kunya:
    - أبو يعقوب
  nisba:
    - الكوسج
    - المروزي
ids:
  shamela: 1134
  openiti: 0251IbnMansurKawsaj
  wikidata: Q22684336
sources:
  - work: kahhala
    at: 2/239
    for:
      - died
  - work: taqrib
    at: "384"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
