- id: khazinat-al-asrar-wa-jalilat-al-adhkar
  name:
    ar: خزينة الأسرار وجليلة الأذكار
    en: Khazinat al-Asrar wa-Jalilat al-Adhkar
    translit: Khazīnat al-asrār wa-jalīlat al-adhkār
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 1/429
      for:
        - name
        - author
    - work: tdv
      at: nazillili-muhammed-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunuhat-al-makkiyya-wa-al-futuhat-al-haqqiyya
  name:
    ar: السنوحات المكية والفتوحات الحقية
    en: al-Sunuhat al-Makkiyya wa-l-Futuhat al-Haqqiyya
    translit: al-Sunūḥāt al-Makkīyah wa-al-futūḥāt al-Ḥaqqīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 2/29
      for:
        - name
        - author
    - work: tdv
      at: nazillili-muhammed-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafza-al-khalaiq-wa-manba-al-haqaiq
  name:
    ar: مفزع الخلائق ومنبع الحقائق
    en: Mafza al-Khala'iq wa-Manba al-Haqa'iq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/384
      for:
        - author
    - work: idah
      at: 2/530
      for:
        - name
        - author
    - work: tdv
      at: nazillili-muhammed-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asbab-al-quwwa-min-ihsan-al-qudra
  name:
    ar: أسباب القوة من إحسان القدرة
    en: Asbab al-Quwwa min Ihsan al-Qudra
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-madhahib-fi-atwar-al-liha-wa-l-shawarib
  name:
    ar: أحكام المذاهب في أطوار اللحى والشوارب
    en: Ahkam al-Madhahib fi Atwar al-Liha wa-l-Shawarib
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 1/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafhim-al-ikhwan-bi-tajwid-al-quran
  name:
    ar: تفهيم الإخوان بتجويد القرآن
    en: Tafhim al-Ikhwan bi-Tajwid al-Qur'an
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled
