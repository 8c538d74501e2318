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

- id: lahjat-al-shar-fi-sharh-alfaz-al-fiqh
  name:
    ar: لهجة الشرع في شرح ألفاظ الفقه
    en: Lahjat al-Shar fi Sharh Alfaz al-Fiqh
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 8/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badai-al-mulah
  name:
    ar: بدائع الملح
    en: Bada'i al-Mulah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: kashf
      at: 1/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ujalat-al-safar-fi-al-shir
  name:
    ar: عجالة السفر في الشعر
    en: Ujalat al-Safar fi al-Shi'r
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 8/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
  review:
    status: model-labelled
