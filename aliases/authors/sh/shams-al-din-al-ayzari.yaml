id: shams-al-din-al-ayzari
name:
  ar: شمس الدين العيزري
  en: Shams al-Din al-Ayzari
  translit: Shams al-Dīn al-ʻAyzarī
born: 724
died: 808
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - محمد بن محمد
  nisba:
    - الزبيري
    - الغزي
sources:
  - work: kahhala
    at: 11/276
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 11/191
    for:
      - name
      - died
  - work: hadiyya
    at: 2/178
    for:
      - name
      - born
      - died
review:
  status: model-labelled
