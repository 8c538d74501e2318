id: shams-al-din-al-shawbari
name:
  ar: شمس الدين الشوبري
  en: Shams al-Din al-Shawbari
  translit: Shams al-Dīn al-Shawbarī
born: 977
died: 1069
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - المصري
ids:
  openiti: 1069MuhammadShawbari
sources:
  - work: kahhala
    at: 8/257
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1069MuhammadShawbari
    for:
      - name
      - died
review:
  status: model-labelled
