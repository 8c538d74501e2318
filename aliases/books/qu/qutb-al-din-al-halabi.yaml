- id: al-badr-al-munir-al-sari
  name:
    ar: البدر المنير الساري في الكلام على صحيح البخاري
    en: al-Badr al-Munir al-Sari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 653
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
