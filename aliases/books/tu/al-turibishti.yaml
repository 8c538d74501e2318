- id: al-muyassar-fi-sharh-masabih-al-sunna
  name:
    ar: الميسر في شرح مصابيح السنة
    en: al-Muyassar fi Sharh Masabih al-Sunna
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18569
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0661Turibishti.Muyassar
  review:
    status: model-labelled
