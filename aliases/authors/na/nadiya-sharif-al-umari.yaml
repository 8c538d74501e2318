id: nadiya-sharif-al-umari
name:
  ar: نادية شريف العمري
  en: Nadiya Sharif al-Umari
prominence: 1
ids:
  shamela: 1986
review:
  status: model-labelled
