id: muhammad-ibn-ahmad-al-khalwati
name:
  ar: محمد بن أحمد الخلوتي
  en: Muhammad ibn Ahmad al-Khalwati
died: 1088
prominence: 2
school: hanbali
teachers:
  - al-buhuti
aliases:
  full:
    - محمد بن أحمد بن علي
  nisba:
    - البهوتي
    - الخلوتي
ids:
  shamela: 2791
  openiti: 1088IbnAhmadKhalwati
sources:
  - work: kahhala
    at: 8/294
    for:
      - name
      - died
  - work: hadiyya
    at: 2/296
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
