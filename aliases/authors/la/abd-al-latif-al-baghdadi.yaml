id: abd-al-latif-al-baghdadi
name:
  ar: عبد اللطيف البغدادي
  en: Abd al-Latif al-Baghdadi
  translit: ʻAbd al-Laṭīf al-Baghdādī
born: 557
died: 629
prominence: 3
school: shafii
tradition: sunni
fields:
  - physician
  - philosopher
regions:
  - iraq
  - syria
  - egypt
teachers:
  - abu-al-barakat-al-anbari
aliases:
  full:
    - عبد اللطيف بن يوسف بن محمد
  kunya:
    - أبو محمد
  laqab:
    - موفق الدين
  nisba:
    - البغدادي
ids:
  shamela: 2331
  openiti: 0629CabdLatifBaghdadi
  wikidata: Q307277
  viaf: "81975562"
  tdv: abdullatif-el-bagdadi
sources:
  - work: kahhala
    at: 6/15
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/614
    for:
      - name
  - work: tdv
    at: abdullatif-el-bagdadi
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
