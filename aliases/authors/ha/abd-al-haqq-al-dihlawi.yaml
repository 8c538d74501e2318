id: abd-al-haqq-al-dihlawi
name:
  ar: عبد الحق الدهلوي
  en: Abd al-Haqq al-Dihlawi
  translit: ʻAbd al-Ḥaqq al-Dihlawī
born: 958
died: 1052
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
aliases:
  known-as:
    - عبد الحق محدث دهلوي
  full:
    - عبد الحق بن سيف الدين بن سعد الله
  kunya:
    - أبو المجد
  nisba:
    - الدهلوي
    - البخاري
    - الحنفي
ids:
  shamela: 1668
  openiti: 1052CabdHaqqDihlawi
  wikidata: Q3780585
  viaf: "45690112"
  tdv: dihlevi-abdulhak-b-seyfeddin
sources:
  - work: kahhala
    at: 5/91
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/503
    for:
      - name
      - died
      - school
  - work: tdv
    at: dihlevi-abdulhak-b-seyfeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
