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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
