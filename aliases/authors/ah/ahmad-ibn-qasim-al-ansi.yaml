id: ahmad-ibn-qasim-al-ansi
name:
  ar: أحمد بن قاسم العنسي
  en: Ahmad ibn Qasim al-Ansi
died: 1390
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
ids:
  openiti: 1390AhmadIbnQasimCanasi
review:
  status: model-labelled
