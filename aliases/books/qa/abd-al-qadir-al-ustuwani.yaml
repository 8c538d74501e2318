- id: asl-al-zarari
  name:
    ar: أصل الزراري شرح صحيح البخاري
    en: Asl al-Zarari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 115
      publisher: دار عطاءات العلم
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
