- id: subul-al-huda-wa-al-rashad
  name:
    ar: سبل الهدى والرشاد في سيرة خير العباد
    en: Subul al-Huda wa-l-Rashad
    translit: Subul al-hudá wa-al-rashād fī sīrat khayr al-ʻibād
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - سبل الهدى والرشاد
      - سبل الهدى
    popular-name:
      - السيرة الشامية
  editions:
    - shamela: 1693
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1414/1993
      volumes: 12
  ids:
    openiti: 0942IbnYusufShami.SubulHuda
  sources:
    - work: kashf
      at: 2/978
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 12/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-fi-manaqib-abi-hanifa-al-numan
  name:
    ar: عقود الجمان في مناقب أبي حنيفة النعمان
    en: Uqud al-Juman fi Manaqib Abi Hanifa al-Nu'man
    translit: ʻUqūd al-jumān fī manāqib Abī Ḥanīfah al-Nuʻmān
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1155
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 10/63
      for:
        - name
        - author
    - work: tdv
      at: sami-semseddin
      for:
        - name
        - author
    - work: fihrist
      at: work_579
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-azima-al-bahira
  name:
    ar: الآيات العظيمة الباهرة في معراج سيد أهل الدنيا والآخرة
    en: al-Ayat al-Azima al-Bahira fi Mi'raj Sayyid Ahl al-Dunya wa-l-Akhira
    translit: al-Āyāt al-ʻaẓīmah al-bāhirah fī miʻrāj sayyid ahl al-dunyā wa-al-ākhirah
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/204
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 10/63
      for:
        - name
        - author
    - work: tdv
      at: sami-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fadl-al-mubin
  name:
    ar: الفضل المبين في الصبر عند فقد البنات والبنين
    en: al-Fadl al-Mubin fi al-Sabr inda Faqd al-Banat wa-l-Banin
    translit: al-Faḍl al-mubīn fī al-ṣabr ʻinda faqd al-banāt wa-al-banīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1282
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 11/72
      for:
        - name
        - author
    - work: tdv
      at: sami-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ithaf-bi-tamyiz-ma-tabia-fihi-al-baydawi-sahib-al-kashshaf
  name:
    ar: الإتحاف بتمييز ما تبع فيه البيضاوي صاحب الكشاف
    en: al-Ithaf bi-Tamyiz ma Tabi'a Fihi al-Baydawi Sahib al-Kashshaf
    translit: al-Itḥāf bi-tamyīz mā tabiʻa fīhi al-Bayḍāwī ṣāḥib al-Kashshāf
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 12/131
      for:
        - name
        - author
    - work: tdv
      at: sami-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-wajiz-al-khadim
  name:
    ar: الجامع الوجيز الخادم للغات القرآن العزيز
    en: al-Jami al-Wajiz al-Khadim li-Lughat al-Qur'an al-Aziz
    translit: al-Jāmiʻ al-wajīz al-khādim li-lughāt al-Qurʼān al-ʻazīz
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 10/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matla-al-nur-fi-fadl-al-tur
  name:
    ar: مطلع النور في فضل الطور
    en: Matla al-Nur fi Fadl al-Tur
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/131
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-salik-ila-alfiyyat-ibn-malik
  name:
    ar: مرشد السالك إلى ألفية ابن مالك
    en: Murshid al-Salik ila Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: kahhala
      at: 10/63
      for:
        - name
        - author
  review:
    status: model-labelled
