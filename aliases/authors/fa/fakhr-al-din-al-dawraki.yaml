id: fakhr-al-din-al-dawraki
name:
  ar: فخر الدين الدوركي
  en: Fakhr al-Din al-Dawraki
  translit: Fakhr al-Dīn al-Dawrakī
died: 713
prominence: 2
school: hanafi
fields:
  - jurist
  - philologist
aliases:
  full:
    - محمد بن مصطفى بن زكريا
  regional:
    - Fahreddin Divriğî
ids:
  tdv: fahreddin-divrigi
sources:
  - work: kahhala
    at: 12/30
    for:
      - name
      - died
  - work: hadiyya
    at: 2/142
    for:
      - name
      - died
  - work: tdv
    at: fahreddin-divrigi
    for:
      - name
      - died
review:
  status: model-labelled
