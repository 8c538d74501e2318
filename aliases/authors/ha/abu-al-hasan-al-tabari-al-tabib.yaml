id: abu-al-hasan-al-tabari-al-tabib
name:
  ar: أبو الحسن الطبري الطبيب
  en: Abu al-Hasan al-Tabari al-Tabib
  translit: Abū al-Ḥasan al-Ṭabarī al-Ṭabīb
died: 4th century
prominence: 2
fields:
  - physician
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد
sources:
  - work: hadiyya
    at: 1/66
    for:
      - name
    says:
      died: about 370
review:
  status: model-labelled
