id: abd-al-qadir-al-jaziri
name:
  ar: عبد القادر الجزيري
  en: Abd al-Qadir al-Jaziri
  translit: ʻAbd al-Qādir al-Jazīrī
died: about 977
prominence: 2
school: hanbali
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن محمد بن عبد القادر
  laqab:
    - زين الدين
  nisba:
    - الأنصاري
ids:
  tdv: ceziri-abdulkadir-b-muhammed
sources:
  - work: kahhala
    at: 5/300
    for:
      - name
    says:
      died: 977
  - work: hadiyya
    at: 1/596
    for:
      - name
  - work: tdv
    at: ceziri-abdulkadir-b-muhammed
    for:
      - name
review:
  status: model-labelled
