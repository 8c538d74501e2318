id: muhammad-shihab-al-din-al-misri
name:
  ar: محمد شهاب الدين المصري
  en: Muhammad Shihab al-Din al-Misri
  translit: Muḥammad Shihāb al-Dīn al-Miṣrī
born: 1210
died: 1274
prominence: 2
fields:
  - poet
  - musician
regions:
  - egypt
aliases:
  full:
    - محمد بن إسماعيل بن عمر
sources:
  - work: kahhala
    at: 10/73
    for:
      - name
      - died
  - work: kahhala
    at: 9/58
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/375
    for:
      - name
      - died
review:
  status: model-labelled
