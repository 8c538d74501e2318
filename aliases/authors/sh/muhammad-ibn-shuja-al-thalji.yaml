id: muhammad-ibn-shuja-al-thalji
name:
  ar: محمد بن شجاع الثلجي
  en: Muhammad ibn Shuja al-Thalji
  translit: Muḥammad ibn Shujāʻ al-Thaljī
died: 266
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن الثلجي
  full:
    - محمد بن شجاع
  kunya:
    - أبو عبد الله
  nisba:
    - البغدادي
ids:
  tdv: ibnus-selci
sources:
  - work: kahhala
    at: 10/64
    for:
      - name
      - died
  - work: hadiyya
    at: 2/17
    for:
      - name
      - died
  - work: tdv
    at: ibnus-selci
    for:
      - name
      - died
review:
  status: model-labelled
