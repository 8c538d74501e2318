- id: al-lami-al-sabih
  name:
    ar: اللامع الصبيح بشرح الجامع الصحيح
    en: al-Lami al-Sabih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - اللامع الصبيح
  editions:
    - shamela: 18103
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
