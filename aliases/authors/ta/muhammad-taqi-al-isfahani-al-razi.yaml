id: muhammad-taqi-al-isfahani-al-razi
name:
  ar: محمد تقي الأصفهاني الرازي
  en: Muhammad Taqi al-Isfahani al-Razi
  translit: Muḥammad Taqī al-Iṣfahānī al-Rāzī
died: 1248
prominence: 2
school: jafari
tradition: twelver
fields:
  - legal-theorist
regions:
  - iran
aliases:
  full:
    - محمد تقي بن عبد الرحيم
  nisba:
    - الطهراني
sources:
  - work: kahhala
    at: 9/130
    for:
      - name
      - died
  - work: hadiyya
    at: 2/364
    for:
      - name
      - died
review:
  status: model-labelled
