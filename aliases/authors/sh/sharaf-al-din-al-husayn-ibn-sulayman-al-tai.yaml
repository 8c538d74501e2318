id: sharaf-al-din-al-husayn-ibn-sulayman-al-tai
name:
  ar: شرف الدين الحسين بن سليمان الطائي
  en: Sharaf al-Din al-Husayn ibn Sulayman al-Ta'i
born: 702
died: 770
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - الحسين بن سليمان بن أبي الحسن بن سليمان
  laqab:
    - شرف الدين
  nisba:
    - الطائي
    - الحلبي
sources:
  - work: kahhala
    at: 4/11
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/315
    for:
      - name
review:
  status: model-labelled
