id: shihab-al-din-al-khuwayyi
name:
  ar: شهاب الدين الخويي
  en: Shihab al-Din al-Khuwayyi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
