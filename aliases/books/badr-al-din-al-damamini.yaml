- id: masabih-al-jami
  name:
    ar: مصابيح الجامع
    en: Masabih al-Jami
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16684
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
