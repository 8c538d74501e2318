- id: rijal-hawl-al-rasul
  name:
    ar: رجال حول الرسول
    en: Rijal hawl al-Rasul
    translit: Rijāl ḥawla al-Rasūl
  genres:
    - biography
  prominence: 4
  aliases:
    english-title:
      - Men Around the Messenger
  translations:
    - language: fr
      title: Des hommes autour du Prophète
    - language: id
      title: Biografi 60 Sahabat Nabi
  editions:
    - shamela: 9835
      publisher: دار الفكر
      place: بيروت
      year: 1421/2000
  review:
    status: model-labelled

- id: min-huna-nabda
  name:
    ar: من هنا نبدأ
    en: Min Huna Nabda
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - From Here We Start
  review:
    status: model-labelled
