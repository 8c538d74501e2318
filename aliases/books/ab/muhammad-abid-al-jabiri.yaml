- id: takwin-al-aql-al-arabi
  name:
    ar: تكوين العقل العربي
    en: Takwin al-Aql al-Arabi
    translit: Takwīn al-ʻaql al-ʻArabī
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Formation of Arab Reason
  translations:
    - language: tr
      title: Arap Aklının Oluşumu
    - language: id
      title: Formasi Nalar Arab
  review:
    status: model-labelled

- id: bunyat-al-aql-al-arabi
  name:
    ar: بنية العقل العربي
    en: Bunyat al-Aql al-Arabi
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Structure of Arab Reason
  review:
    status: model-labelled

- id: nahnu-wa-al-turath
  name:
    ar: نحن والتراث
    en: Nahnu wa-l-Turath
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
