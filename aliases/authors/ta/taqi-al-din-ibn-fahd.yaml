id: taqi-al-din-ibn-fahd
name:
  ar: تقي الدين ابن فهد
  en: Taqi al-Din Ibn Fahd
died: 871
prominence: 2
school: shafii
regions:
  - hijaz
aliases:
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - الهاشمي
    - المكي
ids:
  shamela: 1451
  openiti: 0871TaqiDinIbnFahd
  tdv: ibn-fehd-takiyyuddin
sources:
  - work: kahhala
    at: 11/291
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/205
    for:
      - died
      - school
  - work: tdv
    at: ibn-fehd-takiyyuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
