id: ibn-al-zahir-al-irbili
name:
  ar: ابن الظهير الإربلي
  en: Ibn al-Zahir al-Irbili
born: 602
died: 677
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن أحمد بن عمر
  kunya:
    - أبو عبد الله
  laqab:
    - مجد الدين
  nisba:
    - الإربلي
ids:
  shamela: 1151
  openiti: 0677IbnAhmadIbnZahirIrbili
sources:
  - work: kahhala
    at: 8/302
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/133
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
