id: abd-al-wahid-al-marrakushi
name:
  ar: عبد الواحد المراكشي
  en: Abd al-Wahid al-Marrakushi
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
