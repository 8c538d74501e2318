id: affan-ibn-muslim-al-saffar
name:
  ar: عفان بن مسلم الصفار
  en: Affan ibn Muslim al-Saffar
died: 220
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عفان بن مسلم بن عبد الله
  kunya:
    - أبو عثمان
  nisba:
    - الصفار
    - البصري
ids:
  shamela: 2261
  openiti: 0219IbnMuslimBasri
  tdv: affan-b-muslim
sources:
  - work: taqrib
    at: "4625"
    for:
      - name
  - work: tdv
    at: affan-b-muslim
    for:
      - died
review:
  status: model-labelled
