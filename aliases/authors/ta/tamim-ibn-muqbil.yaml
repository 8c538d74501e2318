id: tamim-ibn-muqbil
name:
  ar: تميم بن مقبل
  en: Tamim ibn Muqbil
  translit: Tamīm ibn Muqbil
died: after 37
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  known-as:
    - ابن مقبل
  full:
    - تميم بن أبي بن مقبل
ids:
  openiti: 0037IbnMuqbil
sources:
  - work: openiti
    at: 0037IbnMuqbil
    for:
      - name
review:
  status: model-labelled
