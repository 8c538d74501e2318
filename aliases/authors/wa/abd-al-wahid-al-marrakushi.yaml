id: abd-al-wahid-al-marrakushi
name:
  ar: عبد الواحد المراكشي
  en: Abd al-Wahid al-Marrakushi
born: 581
died: 647
prominence: 2
aliases:
  full:
    - عبد الواحد بن علي
  laqab:
    - محيي الدين
  nisba:
    - المراكشي
    - التميمي
ids:
  shamela: 537
  openiti: 0647CabdWahidMarrakushi
  wikidata: Q4664888
  tdv: abdulvahid-el-merrakusi
sources:
  - work: kahhala
    at: 6/210
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/635
    for:
      - name
      - born
      - died
  - work: zirikli
    at: عبد الواحد المراكشي
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulvahid-el-merrakusi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
