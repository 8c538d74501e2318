id: najm-al-din-al-nasafi
name:
  ar: أبو حفص النسفي
  en: Abu Hafs al-Nasafi
  translit: Abū Ḥafṣ al-Nasafī
born: 461
died: 537
prominence: 3
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - jurist
  - theologian
  - exegete
regions:
  - central-asia
aliases:
  known-as:
    - النسفي
    - عمر النسفي
  full:
    - عمر بن محمد بن أحمد
  kunya:
    - أبو حفص
  laqab:
    - نجم الدين
  nisba:
    - النسفي
    - السمرقندي
    - الحنفي
ids:
  shamela: 902
  openiti: 0537NajmDinAbuHafsNasafi
  viaf: "90041228"
  tdv: nesefi-necmeddin
note: Hanafi scholar of Samarqand and author of the Creed, not Abu al-Barakat al-Nasafi.
sources:
  - work: kahhala
    at: 7/305
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/783
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: nesefi-necmeddin
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
