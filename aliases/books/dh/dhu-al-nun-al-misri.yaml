- id: hadith-dhi-al-nun-al-misri
  name:
    ar: حديث ذي النون المصري
    en: Hadith Dhi al-Nun al-Misri
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30738
  ids:
    openiti: 0246DhuNunAbuFayd.Hadith
  review:
    status: model-labelled
