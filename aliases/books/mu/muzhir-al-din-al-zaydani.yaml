- id: al-mafatih-fi-sharh-al-masabih
  name:
    ar: المفاتيح في شرح المصابيح
    en: al-Mafatih fi Sharh al-Masabih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16976
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0727MuzhiriZaydani.Mafatih
  review:
    status: model-labelled
