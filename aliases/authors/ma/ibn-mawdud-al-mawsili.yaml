id: ibn-mawdud-al-mawsili
name:
  ar: ابن مودود الموصلي
  en: Ibn Mawdud al-Mawsili
  translit: Ibn Mawdūd al-Mawṣilī
born: 599
died: 683
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - الموصلي
  full:
    - عبد الله بن محمود بن مودود
  kunya:
    - أبو الفضل
  laqab:
    - مجد الدين
  nisba:
    - الموصلي
    - البلدحي
    - الحنفي
ids:
  shamela: 557
  openiti: 0683IbnMahmudMajdDinMawsili
  wikidata: Q12238806
  tdv: mevsili-abdullah-b-mahmud
sources:
  - work: kahhala
    at: 6/147
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/462
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: mevsili-abdullah-b-mahmud
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
