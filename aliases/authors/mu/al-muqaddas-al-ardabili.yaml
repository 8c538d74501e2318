id: al-muqaddas-al-ardabili
name:
  ar: المقدس الأردبيلي
  en: al-Muqaddas al-Ardabili
  translit: al-Muqaddas al-Ardabīlī
died: 993
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - المحقق الأردبيلي
  full:
    - أحمد بن محمد
ids:
  openiti: 0993MuhaqqiqArdabili
  tdv: erdebili-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/79
    for:
      - died
  - work: hadiyya
    at: 1/149
    for:
      - died
  - work: tdv
    at: erdebili-ahmed-b-muhammed
    for:
      - died
review:
  status: model-labelled
