- id: maqalat-al-kawthari
  name:
    ar: مقالات الكوثري
    en: Maqalat al-Kawthari
    translit: Maqālāt al-Kawtharī
  genres:
    - compendia
  prominence: 3
  review:
    status: model-labelled

- id: tanib-al-khatib
  name:
    ar: تأنيب الخطيب على ما ساقه في ترجمة أبي حنيفة من الأكاذيب
    en: Ta'nib al-Khatib
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تأنيب الخطيب
  review:
    status: model-labelled

- id: al-madkhal-al-amm-li-ulum-al-quran
  name:
    ar: المدخل العام لعلوم القرآن
    en: al-Madkhal al-Amm li-Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-nawazir-fi-adab-al-munazir
  name:
    ar: قرة النواظر في آداب المناظر
    en: Qurrat al-Nawazir fi Adab al-Munazir
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 10/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istibsar-fi-al-tahadduth-an-al-jabr-wa-l-ikhtiyar
  name:
    ar: الاستبصار في التحدث عن الجبر والاختيار
    en: al-Istibsar fi al-Tahadduth an al-Jabr wa-l-Ikhtiyar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-taqadi-fi-sirat-al-imam-abi-yusuf-al-qadi
  name:
    ar: حسن التقاضي في سيرة الإمام أبي يوسف القاضي
    en: Husn al-Taqadi fi Sirat al-Imam Abi Yusuf al-Qadi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishfaq-ala-ahkam-al-talaq
  name:
    ar: الإشفاق على أحكام الطلاق
    en: al-Ishfaq ala Ahkam al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/4
      for:
        - name
        - author
  review:
    status: model-labelled
