id: ali-ibn-abd-al-qadir-al-tabari
name:
  ar: علي بن عبد القادر الطبري
  en: Ali ibn Abd al-Qadir al-Tabari
  translit: ʻAlī ibn ʻAbd al-Qādir al-Ṭabarī
died: 1070
prominence: 2
school: shafii
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - علي بن عبد القادر بن محمد
  nisba:
    - الحسيني
    - المكي
ids:
  tdv: ali-et-taberi--tarihci
sources:
  - work: kahhala
    at: 7/126
    for:
      - name
      - died
  - work: hadiyya
    at: 1/759
    for:
      - name
      - died
  - work: tdv
    at: ali-et-taberi--tarihci
    for:
      - name
      - died
review:
  status: model-labelled
