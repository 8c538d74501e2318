id: muhammad-jawad-al-amili
name:
  ar: محمد جواد العاملي
  en: Muhammad Jawad al-Amili
died: 1226
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - محمد جواد بن محمد بن محمد
ids:
  openiti: 1226MuhammadJawadCamili
sources:
  - work: kahhala
    at: 9/165
    for:
      - name
      - aliases
      - died
  - work: kahhala
    at: 3/168
    for:
      - name
      - died
  - work: hadiyya
    at: 1/259
    for:
      - name
      - died
review:
  status: model-labelled
