id: ibn-al-sarraj-al-shantarini
name:
  ar: ابن السراج الشنتريني
  en: Ibn al-Sarraj al-Shantarini
  translit: Ibn al-Sarrāj al-Shantarīnī
died: 549
prominence: 2
fields:
  - grammarian
  - litterateur
regions:
  - andalus
  - egypt
aliases:
  known-as:
    - ابن السراج
  full:
    - محمد بن عبد الملك بن محمد
  kunya:
    - أبو بكر
ids:
  tdv: ibnus-serrac-es-senterini
sources:
  - work: kahhala
    at: 10/258
    for:
      - name
      - died
  - work: kahhala
    at: 10/36
    for:
      - name
      - died
  - work: hadiyya
    at: 2/91
    for:
      - name
      - died
  - work: tdv
    at: ibnus-serrac-es-senterini
    for:
      - name
      - died
review:
  status: model-labelled
