id: muhyi-al-din-al-niksari
name:
  ar: محيي الدين النكساري
  en: Muhyi al-Din al-Niksari
  translit: Muḥyī al-Dīn al-Niksārī
died: 901
prominence: 2
school: hanafi
fields:
  - exegete
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن إبراهيم بن حسن
  nisba:
    - الرومي
ids:
  tdv: niksari
sources:
  - work: kahhala
    at: 8/196
    for:
      - name
  - work: hadiyya
    at: 2/218
    for:
      - name
      - died
  - work: tdv
    at: niksari
    for:
      - name
      - died
review:
  status: model-labelled
