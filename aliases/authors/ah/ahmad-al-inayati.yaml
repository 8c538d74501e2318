id: ahmad-al-inayati
name:
  ar: أحمد العناياتي
  en: Ahmad al-Inayati
  translit: Aḥmad al-ʻInāyātī
died: 1014
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - أحمد بن أحمد
  nisba:
    - النابلسي
ids:
  openiti: 1014AhmadCinayatiNabulsi
sources:
  - work: kahhala
    at: 1/150
    for:
      - name
      - died
  - work: openiti
    at: 1014AhmadCinayatiNabulsi
    for:
      - name
      - died
review:
  status: model-labelled
