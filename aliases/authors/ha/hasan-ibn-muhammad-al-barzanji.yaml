id: hasan-ibn-muhammad-al-barzanji
name:
  ar: حسن بن محمد البرزنجي
  en: Hasan ibn Muhammad al-Barzanji
died: 1172
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - حسن بن محمد بن علي
  nisba:
    - الحسيني
    - البرزنجي
    - السعداني
    - الشهرزوري
sources:
  - work: kahhala
    at: 3/286
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/299
    for:
      - name
      - died
review:
  status: model-labelled
