id: abd-al-qadir-al-sanandaji
name:
  ar: عبد القادر السنندجي
  en: Abd al-Qadir al-Sanandaji
  translit: ʻAbd al-Qādir al-Sanandajī
died: 1304
prominence: 2
school: shafii
fields:
  - theologian
aliases:
  full:
    - عبد القادر بن محمد سعيد بن أحمد
  nisba:
    - التختي
    - المردوخي
sources:
  - work: kahhala
    at: 5/299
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
