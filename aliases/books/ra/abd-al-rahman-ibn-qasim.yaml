- id: hashiyat-al-rawd-al-murbi
  name:
    ar: حاشية الروض المربع
    en: Hashiyat al-Rawd al-Murbi
    translit: Ḥāshiyat al-Rawḍ al-murbiʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - حاشية ابن قاسم على الروض
  editions:
    - shamela: 12216
      year: 1397
      volumes: 7
  relations:
    gloss-on:
      - al-rawd-al-murbi
  review:
    status: model-labelled

- id: al-durar-al-saniyya-fi-al-ajwiba-al-najdiyya
  name:
    ar: الدرر السنية في الأجوبة النجدية
    en: al-Durar al-Saniyya
    translit: al-Durar al-sanīyah fī al-ajwibah al-Najdīyah
  genres:
    - fatwas
    - creed
  prominence: 3
  aliases:
    short-title:
      - الدرر السنية
  editions:
    - shamela: 3055
      editor: عبد الرحمن بن محمد بن قاسم
      year: 1417/1996
      volumes: 16
  sources:
    - work: zirikli
      at: ابن قاسم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihkam-sharh-usul-al-ahkam
  name:
    ar: الإحكام شرح أصول الأحكام
    en: al-Ihkam Sharh Usul al-Ahkam
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 96231
      year: 1406
      volumes: 4
  relations:
    commentary-on:
      - usul-al-ahkam-li-abd-al-rahman-ibn-qasim-al-najdi
  review:
    status: model-labelled

- id: tahrim-halq-al-liha
  name:
    ar: تحريم حلق اللحى
    en: Tahrim Halq al-Liha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31251
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1417/1996
      volumes: 1
  review:
    status: model-labelled

- id: hashiyat-al-ajurrumiyya
  name:
    ar: حاشية الآجرومية
    en: Hashiyat al-Ajurrumiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7368
  relations:
    gloss-on:
      - al-ajurrumiyya
  review:
    status: model-labelled

- id: hashiyat-al-durra-al-mudiyya
  name:
    ar: حاشية الدرة المضية في عقد الفرقة المرضية
    en: Hashiyat al-Durra al-Mudiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7369
  relations:
    gloss-on:
      - al-aqida-al-saffariniyya
  review:
    status: model-labelled

- id: hashiyat-thalathat-al-usul
  name:
    ar: حاشية ثلاثة الأصول
    en: Hashiyat Thalathat al-Usul
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11148
      publisher: دار الزاحم
      year: 1423/2002
  relations:
    gloss-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: hashiyat-kitab-al-tawhid
  name:
    ar: حاشية كتاب التوحيد
    en: Hashiyat Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11149
      year: 1408
  relations:
    gloss-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: hashiyat-muqaddimat-al-tafsir
  name:
    ar: حاشية مقدمة التفسير
    en: Hashiyat Muqaddimat al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7371
      year: 1410/1990
  review:
    status: model-labelled

- id: wazaif-ramadan
  name:
    ar: وظائف رمضان
    en: Waza'if Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7374
  review:
    status: model-labelled

- id: usul-al-ahkam-li-abd-al-rahman-ibn-qasim-al-najdi
  name:
    ar: أصول الأحكام لعبد الرحمن بن قاسم النجدي
    en: Usul al-Ahkam li-Abd al-Rahman ibn Qasim al-Najdi
    translit: Uṣūl al-aḥkām li-ʻAbd al-Raḥmān ibn Qāsim al-Najdī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: zirikli
      at: ابن قاسم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-maslul
  name:
    ar: السيف المسلول على عابد الرسول
    en: al-Sayf al-Maslul ala Abid al-Rasul
    translit: al-Sayf al-maslūl ʻalá ʻābid al-Rasūl
  genres:
    - creed
  prominence: 2
  sources:
    - work: zirikli
      at: ابن قاسم
      for:
        - name
        - author
  review:
    status: model-labelled
