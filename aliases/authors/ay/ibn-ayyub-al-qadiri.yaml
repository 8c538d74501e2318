id: ibn-ayyub-al-qadiri
name:
  ar: ابن أيوب القادري
  en: Ibn Ayyub al-Qadiri
died: 868
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - عبد الله بن علي بن يوسف
  laqab:
    - جمال الدين
  nisba:
    - القادري
    - المخزومي
    - الدمشقي
sources:
  - work: kahhala
    at: 6/94
    for:
      - name
      - died
  - work: hadiyya
    at: 1/469
    for:
      - name
      - died
review:
  status: model-labelled
