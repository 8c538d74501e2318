id: abd-al-qadir-al-baghdadi
name:
  ar: عبد القادر البغدادي
  en: Abd al-Qadir al-Baghdadi
  translit: ʻAbd al-Qādir al-Baghdādī
born: 1030
died: 1093
prominence: 3
school: hanafi
tradition: sunni
fields:
  - philologist
regions:
  - egypt
teachers:
  - shihab-al-din-al-khafaji
aliases:
  full:
    - عبد القادر بن عمر
  nisba:
    - البغدادي
    - الحنفي
ids:
  shamela: 797
  openiti: 1093CabdQadirBaghdadi
  wikidata: Q6813535
  tdv: abdulkadir-el-bagdadi
note: Philologist of Ottoman Cairo, not the heresiographer Abd al-Qahir al-Baghdadi.
sources:
  - work: kahhala
    at: 5/295
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/602
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulkadir-el-bagdadi
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
