id: nur-al-din-al-sabuni
name:
  ar: نور الدين الصابوني
  en: Nur al-Din al-Sabuni
died: 580
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - أحمد بن محمود
ids:
  openiti: 0580NurDinSabuni
  tdv: sabuni-nureddin
sources:
  - work: kahhala
    at: 2/171
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/87
    for:
      - name
      - died
      - school
  - work: tdv
    at: sabuni-nureddin
    for:
      - name
      - died
review:
  status: model-labelled
