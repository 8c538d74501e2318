id: al-baladhuri
name:
  ar: البلاذري
  en: al-Baladhuri
  translit: al-Balādhurī
died: 279
prominence: 4
fields:
  - historian
  - genealogist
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
  - work: kahhala
    at: 2/201
    for:
      - name
      - died
  - work: hadiyya
    at: 1/51
    for:
      - name
      - died
  - work: zirikli
    at: البلاذري
    for:
      - name
      - died
  - work: tdv
    at: belazuri
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
