id: abu-al-baqa-al-kafawi
name:
  ar: أبو البقاء الكفوي
  en: Abu al-Baqa al-Kafawi
  translit: Abū al-Baqāʼ al-Kafawī
born: 1028
died: 1094
prominence: 3
school: hanafi
tradition: sunni
fields:
  - philologist
regions:
  - anatolia
aliases:
  known-as:
    - الكفوي
  full:
    - أيوب بن موسى
  kunya:
    - أبو البقاء
  nisba:
    - الكفوي
    - الحسيني
    - القريمي
    - الحنفي
ids:
  shamela: 1767
  openiti: 1094IbnMusaKaffawi
  wikidata: Q28713555
  tdv: ebul-beka-el-kefevi
sources:
  - work: kahhala
    at: 3/31
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/229
    for:
      - name
      - died
      - school
  - work: tdv
    at: ebul-beka-el-kefevi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
