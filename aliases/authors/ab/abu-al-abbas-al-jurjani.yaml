id: abu-al-abbas-al-jurjani
name:
  ar: أبو العباس الجرجاني
  en: Abu al-Abbas al-Jurjani
  translit: Abū al-ʻAbbās al-Jurjānī
died: 482
prominence: 2
school: shafii
fields:
  - jurist
  - litterateur
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن أحمد
sources:
  - work: kahhala
    at: 2/66
    for:
      - name
      - died
  - work: hadiyya
    at: 1/80
    for:
      - name
      - died
review:
  status: model-labelled
