- id: al-takhmir-sharh-al-mufassal
  name:
    ar: التخمير شرح المفصل في صنعة الإعراب
    en: al-Takhmir Sharh al-Mufassal
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - التخمير
  editions:
    - shamela: 1011
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1990 CE
      volumes: 4
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: hadiyya
      at: 1/828
      for:
        - author
  review:
    status: model-labelled
