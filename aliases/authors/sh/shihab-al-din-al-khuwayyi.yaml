id: shihab-al-din-al-khuwayyi
name:
  ar: شهاب الدين الخويي
  en: Shihab al-Din al-Khuwayyi
born: 626
died: 693
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن أحمد
  laqab:
    - شهاب الدين
  nisba:
    - الخويي
ids:
  shamela: 2891
  openiti: 0693ShihabDinKhuyi
sources:
  - work: kahhala
    at: 8/258
    for:
      - born
      - died
  - work: hadiyya
    at: 2/137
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
