- id: al-sharh-al-mukhtasar-ala-nazm-al-ajurrumiyya
  name:
    ar: الشرح المختصر على نظم الآجرومية
    en: al-Sharh al-Mukhtasar ala Nazm al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 36106
  review:
    status: model-labelled

- id: al-sharh-al-mukhtasar-ala-nazm-al-maqsud
  name:
    ar: الشرح المختصر على نظم المقصود
    en: al-Sharh al-Mukhtasar ala Nazm al-Maqsud
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 36120
  review:
    status: model-labelled

- id: al-sharh-al-mukhtasar-li-al-sullam-al-munawraq
  name:
    ar: الشرح المختصر للسلم المنورق
    en: al-Sharh al-Mukhtasar li-l-Sullam al-Munawraq
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 36056
  relations:
    commentary-on:
      - al-sullam-al-munawraq
  review:
    status: model-labelled

- id: al-sharh-al-muyassar-li-zad-al-mustaqni
  name:
    ar: الشرح الميسر لزاد المستقنع
    en: al-Sharh al-Muyassar li-Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 36123
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: sharh-alfiyyat-ibn-malik
  name:
    ar: شرح ألفية ابن مالك
    en: Sharh Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 36130
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: sharh-al-rahbiyya-ahmad-ibn-umar-al-hazimi
  name:
    ar: شرح الرحبية
    en: Sharh al-Rahbiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 36125
  relations:
    commentary-on:
      - al-rahbiyya
  review:
    status: model-labelled

- id: durus-al-hazimi-fi-sharh-al-quwaysini-ala-al-sullam
  name:
    ar: دروس الحازمي في شرح القويسني على السلم المنورق
    en: Durus al-Hazimi fi Sharh al-Quwaysini ala al-Sullam
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 36107
  review:
    status: model-labelled

- id: sharh-al-muttala-ala-matn-isaghuji
  name:
    ar: شرح المطلع على متن إيساغوجي
    en: Sharh al-Muttala ala Matn Isaghuji
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 36124
  relations:
    commentary-on:
      - al-muttala-sharh-isaghuji
  review:
    status: model-labelled

- id: sharh-qawaid-al-usul-wa-maaqid-al-fusul
  name:
    ar: شرح قواعد الأصول ومعاقد الفصول
    en: Sharh Qawa'id al-Usul wa-Ma'aqid al-Fusul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 36103
  relations:
    commentary-on:
      - qawaid-al-usul-wa-maaqid-al-fusul
  review:
    status: model-labelled

- id: sharh-miat-al-maani-wa-al-bayan
  name:
    ar: شرح مائة المعاني والبيان
    en: Sharh Mi'at al-Ma'ani wa-l-Bayan
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 36098
  review:
    status: model-labelled

- id: sharh-manzumat-al-tafsir
  name:
    ar: شرح منظومة التفسير
    en: Sharh Manzumat al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 36126
  review:
    status: model-labelled

- id: fath-rabb-al-bariyya-fi-sharh-nazm-al-ajurrumiyya
  name:
    ar: فتح رب البرية في شرح نظم الآجرومية
    en: Fath Rabb al-Bariyya fi Sharh Nazm al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 36087
      publisher: مكتبة الأسدي
      place: مكة المكرمة
      year: 1431/2010
  review:
    status: model-labelled
