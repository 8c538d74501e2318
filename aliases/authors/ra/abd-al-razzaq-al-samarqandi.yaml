id: abd-al-razzaq-al-samarqandi
name:
  ar: عبد الرزاق السمرقندي
  en: Abd al-Razzaq al-Samarqandi
born: 816
died: 887
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - عبد الرزاق بن إسحاق
  laqab:
    - كمال الدين
ids:
  viaf: "52112138"
  tdv: abdurrezzak-es-semerkandi
sources:
  - work: kahhala
    at: 5/216
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/567
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdurrezzak-es-semerkandi
    for:
      - name
      - died
review:
  status: model-labelled
