id: abd-al-hamid-al-thani
name:
  ar: عبد الحميد الثاني
  en: Abd al-Hamid al-Thani
died: 1336
prominence: 2
aliases:
  known-as:
    - السلطان عبد الحميد الثاني
  full:
    - عبد الحميد بن عبد المجيد
  exonym:
    - Abdul Hamid II
  regional:
    - II. Abdülhamid
ids:
  shamela: 1744
  openiti: 1336CabdHamidThani
  tdv: abdulhamid-ii
sources:
  - work: tdv
    at: abdulhamid-ii
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
