id: husayn-ibn-shihab-al-din-al-karaki
name:
  ar: حسين بن شهاب الدين الكركي
  en: Husayn ibn Shihab al-Din al-Karaki
  translit: Ḥusayn ibn Shihāb al-Dīn al-Karakī
died: 1076
prominence: 2
tradition: twelver
fields:
  - poet
aliases:
  full:
    - حسين بن شهاب الدين بن حسين
  nisba:
    - العاملي
    - البقاعي
sources:
  - work: kahhala
    at: 4/12
    for:
      - name
      - died
  - work: hadiyya
    at: 1/323
    for:
      - name
      - died
review:
  status: model-labelled
