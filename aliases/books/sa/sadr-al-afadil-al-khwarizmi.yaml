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

- id: al-zawaya-wa-al-khabaya
  name:
    ar: الزوايا والخبايا
    en: al-Zawaya wa-l-Khabaya
    translit: al-Zawāyā wa-al-khabāyā
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/956
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: kahhala
      at: 8/98
      for:
        - name
        - author
  review:
    status: model-labelled
