id: taqi-al-din-ibn-muflih
name:
  ar: تقي الدين ابن مفلح
  en: Taqi al-Din Ibn Muflih
  translit: Taqī al-Dīn Ibn Mufliḥ
died: 803
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن مفلح
  full:
    - إبراهيم بن محمد بن مفلح
  nisba:
    - الراميني
sources:
  - work: kahhala
    at: 1/107
    for:
      - name
      - died
  - work: hadiyya
    at: 1/19
    for:
      - name
      - died
review:
  status: model-labelled
