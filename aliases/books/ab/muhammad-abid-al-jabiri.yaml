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

- id: fikr-ibn-khaldun-al-asabiyya-wa-al-dawla
  name:
    ar: فكر ابن خلدون العصبية والدولة
    en: Fikr Ibn Khaldun al-Asabiyya wa-l-Dawla
    translit: Fikr Ibn Khaldūn al-ʻaṣabīyah wa-al-dawlah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: cabiri-muhammed-abid
      for:
        - name
        - author
  review:
    status: model-labelled
