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
ids:
  openiti: 1226MuhammadJawadCamili
review:
  status: model-labelled
