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
  laqab:
    - كمال الدين
ids:
  viaf: "52112138"
  tdv: abdurrezzak-es-semerkandi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
