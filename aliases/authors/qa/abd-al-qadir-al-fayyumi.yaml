id: abd-al-qadir-al-fayyumi
name:
  ar: عبد القادر الفيومي
  en: Abd al-Qadir al-Fayyumi
  translit: ʻAbd al-Qādir al-Fayyūmī
died: 1022
prominence: 2
school: shafii
fields:
  - jurist
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن محمد بن أحمد
  nisba:
    - المصري
ids:
  tdv: feyyumi-abdulkadir-b-muhammed
sources:
  - work: kahhala
    at: 5/298
    for:
      - name
      - died
  - work: hadiyya
    at: 1/600
    for:
      - name
      - died
  - work: tdv
    at: feyyumi-abdulkadir-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
