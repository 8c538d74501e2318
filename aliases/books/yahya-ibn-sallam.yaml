- id: tafsir-yahya-ibn-sallam
  name:
    ar: تفسير يحيى بن سلام
    en: Tafsir Yahya ibn Sallam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 12851
  review:
    status: model-labelled
