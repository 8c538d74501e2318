id: abu-al-faraj-al-shirazi
name:
  ar: أبو الفرج الشيرازي
  en: Abu al-Faraj al-Shirazi
  translit: Abū al-Faraj al-Shīrāzī
died: 486
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الواحد بن محمد بن علي
  nisba:
    - المقدسي
    - الدمشقي
ids:
  tdv: ebul-ferec-es-sirazi
sources:
  - work: kahhala
    at: 6/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/634
    for:
      - name
      - died
  - work: tdv
    at: ebul-ferec-es-sirazi
    for:
      - name
      - died
review:
  status: model-labelled
