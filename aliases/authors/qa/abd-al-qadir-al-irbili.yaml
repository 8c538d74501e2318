id: abd-al-qadir-al-irbili
name:
  ar: عبد القادر الإربلي
  en: Abd al-Qadir al-Irbili
  translit: ʻAbd al-Qādir al-Irbilī
died: 1315
prominence: 1
fields:
  - sufi
aliases:
  full:
    - عبد القادر بن محيي الدين
  nisba:
    - الصديقي
    - القادري
sources:
  - work: kahhala
    at: 5/304
    for:
      - name
      - died
  - work: hadiyya
    at: 1/605
    for:
      - name
      - died
review:
  status: model-labelled
