id: jamal-al-din-al-zaylai
name:
  ar: جمال الدين الزيلعي
  en: Jamal al-Din al-Zayla'i
  translit: Jamāl al-Dīn al-Zaylaʻī
died: 762
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - fakhr-al-din-al-zaylai
  - ibn-al-turkumani
aliases:
  known-as:
    - الزيلعي
    - الجمال الزيلعي
  full:
    - عبد الله بن يوسف بن محمد
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
  nisba:
    - الزيلعي
    - الحنفي
ids:
  shamela: 88
  openiti: 0762IbnYusufZaylaci
  tdv: zeylai-abdullah-b-yusuf
note: Hanafi traditionist, not his teacher Fakhr al-Din, the author of Tabyin al-Haqa'iq.
sources:
  - work: kahhala
    at: 6/165
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/557
    for:
      - name
      - died
      - school
  - work: zirikli
    at: جمال الدين الزيلعي
    for:
      - name
      - died
  - work: tdv
    at: zeylai-abdullah-b-yusuf
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
