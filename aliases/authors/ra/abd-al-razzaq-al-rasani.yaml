id: abd-al-razzaq-al-rasani
name:
  ar: عبد الرزاق الرسعني
  en: Abd al-Razzaq al-Ras'ani
born: 589
died: 661
prominence: 2
school: hanbali
fields:
  - exegete
  - traditionist
regions:
  - jazira
aliases:
  full:
    - عبد الرزاق بن رزق الله بن أبي بكر بن خلف
  kunya:
    - أبو محمد
  laqab:
    - عز الدين
  nisba:
    - الرسعني
sources:
  - work: kahhala
    at: 5/217
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/566
    for:
      - name
      - died
      - school
review:
  status: model-labelled
