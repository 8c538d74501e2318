id: al-baladhuri
name:
  ar: البلاذري
  en: al-Baladhuri
  translit: al-Balādhurī
died: 279
prominence: 4
regions:
  - iraq
teachers:
  - ibn-sad
  - musab-al-zubayri
aliases:
  full:
    - أحمد بن يحيى بن جابر
  kunya:
    - أبو الحسن
    - أبو جعفر
  nisba:
    - البلاذري
    - البغدادي
ids:
  shamela: 356
  openiti: 0279Baladhuri
  wikidata: Q293528
  tdv: belazuri
note: Historian and genealogist at the Abbasid court.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
