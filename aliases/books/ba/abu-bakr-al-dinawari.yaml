- id: al-mujalasa-wa-jawahir-al-ilm
  name:
    ar: المجالسة وجواهر العلم
    en: al-Mujalasa wa Jawahir al-Ilm
  genres:
    - literature
    - piety
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - المجالسة
  editions:
    - shamela: 9948
  ids:
    openiti: 0333IbnMarwanDinawari.MujalasaWaJawahirCilm
  review:
    status: model-labelled
