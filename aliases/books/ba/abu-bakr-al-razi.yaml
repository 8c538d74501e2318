- id: al-hawi-fi-al-tibb
  name:
    ar: الحاوي في الطب
    en: al-Hawi fi al-Tibb
    translit: al-Ḥāwī fī al-ṭibb
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - الحاوي
    english-gloss:
      - The Comprehensive Book on Medicine
      - Liber Continens
  editions:
    - shamela: 10704
      editor: هيثم خليفة طعيمي
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1422/2002
      volumes: 7
  ids:
    openiti: 0313IbnZakariyyaRazi.HawiFiTibb
  sources:
    - work: kashf
      at: 1/628
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - author
    - work: fihrist
      at: work_7596
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mansuri-fi-al-tibb
  name:
    ar: المنصوري في الطب
    en: al-Mansuri fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - الطب المنصوري
    english-gloss:
      - Liber ad Almansorem
  sources:
    - work: kashf
      at: 2/1862
      for:
        - name
        - author
    - work: hadiyya
      at: 2/29
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - author
    - work: fihrist
      at: work_1432
      for:
        - author
  review:
    status: model-labelled

- id: al-judari-wa-al-hasba
  name:
    ar: كتاب الجدري والحصبة
    en: Kitab al-Judari wa-l-Hasba
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - A Treatise on the Small-Pox and Measles
  sources:
    - work: ibn-al-nadim
      at: "358"
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-falsafiyya-al-razi
  name:
    ar: رسائل فلسفية
    en: Rasa'il Falsafiyya
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 12834
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1402/1982
      volumes: 1
  sources:
    - work: shamela
      at: "12834"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-la-yahduruhu-al-tabib
  name:
    ar: من لا يحضره الطبيب
    en: Man La Yahduruhu al-Tabib
  genres:
    - medicine
  prominence: 2
  sources:
    - work: ibn-al-nadim
      at: "358"
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bur-al-saa
  name:
    ar: برء الساعة
    en: Bur al-Sa'a
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Cure in an Hour
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
    - work: fihrist
      at: work_572
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shukuk-ala-jalinus
  name:
    ar: الشكوك على جالينوس
    en: al-Shukuk ala Jalinus
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Doubts about Galen
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - author
  review:
    status: model-labelled
