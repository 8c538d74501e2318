id: numan-jughaym
name:
  ar: نعمان جغيم
  en: Nu'man Jughaym
prominence: 1
ids:
  shamela: 2803
review:
  status: model-labelled
