- id: fiqh-al-adiya-wa-al-adhkar
  name:
    ar: فقه الأدعية والأذكار
    en: Fiqh al-Ad'iya wa-l-Adhkar
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 12048
      place: الكويت
      year: 1423/2003
      volumes: 3
  review:
    status: model-labelled

- id: adhkar-al-tahara-wa-al-salat
  name:
    ar: أذكار الطهارة والصلاة
    en: Adhkar al-Tahara wa-l-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7498
      publisher: مطابع الحميضي
  review:
    status: model-labelled

- id: al-athar-al-mashhur-an-al-imam-malik
  name:
    ar: الأثر المشهور عن الإمام مالك في صفة الاستواء
    en: al-Athar al-Mashhur an al-Imam Malik
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8712
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2000
      volumes: 1
  review:
    status: model-labelled

- id: al-tabyin-li-daawat-al-marda-wa-al-musabin
  name:
    ar: التبيين لدعوات المرضى والمصابين
    en: al-Tabyin li-Da'awat al-Marda wa-l-Musabin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7573
      publisher: مطابع أضواء المنتدى
      year: 1425
  review:
    status: model-labelled

- id: al-tuhfa-al-saniyya-sharh-manzumat-ibn-abi-dawud
  name:
    ar: التحفة السنية شرح منظومة ابن أبي داود الحائية
    en: al-Tuhfa al-Saniyya Sharh Manzumat Ibn Abi Dawud
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7575
      publisher: مطابع أضواء المنتدى
  relations:
    commentary-on:
      - haiyyat-ibn-abi-dawud
  review:
    status: model-labelled

- id: al-hawqala-mafhumuha-wa-fadailuha
  name:
    ar: الحوقلة مفهومها وفضائلها ودلالتها العقدية
    en: al-Hawqala Mafhumuha wa-Fada'iluha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10352
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422
  review:
    status: model-labelled

- id: al-dhikr-wa-al-dua
  name:
    ar: الذكر والدعاء
    en: al-Dhikr wa-l-Du'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31318
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled

- id: al-shaykh-abd-al-rahman-ibn-sadi-wa-juhuduhu
  name:
    ar: الشيخ عبد الرحمن بن سعدي وجهوده في توضيح العقيدة
    en: al-Shaykh Abd al-Rahman ibn Sa'di wa-Juhuduhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7651
      publisher: مكتبة الرشد
      place: الرياض
  review:
    status: model-labelled

- id: al-qawl-al-sadid-fi-al-radd-ala-man-ankara-taqsim-al-tawhid
  name:
    ar: القول السديد في الرد على من أنكر تقسيم التوحيد
    en: al-Qawl al-Sadid fi al-Radd ala man Ankara Taqsim al-Tawhid
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 8527
      publisher: دار ابن القيم
      place: الدمام
      year: 1422/2001
  review:
    status: model-labelled

- id: taammulat-fi-mumathalat-al-mumin-li-al-nakhla
  name:
    ar: تأملات في مماثلة المؤمن للنخلة
    en: Ta'ammulat fi Mumathalat al-Mu'min li-l-Nakhla
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10039
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: tadhkirat-al-mutasi-abd-al-razzaq-al-badr
  name:
    ar: تذكرة المؤتسي شرح عقيدة الحافظ عبد الغني المقدسي
    en: Tadhkirat al-Mu'tasi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11093
      publisher: مؤسسة غراس
      year: 1424/2003
  relations:
    commentary-on:
      - al-iqtisad-fi-al-itiqad-al-maqdisi
  review:
    status: model-labelled

- id: dirasat-fi-al-baqiyat-al-salihat
  name:
    ar: دراسات في الباقيات الصالحات
    en: Dirasat fi al-Baqiyat al-Salihat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10207
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2000
  review:
    status: model-labelled

- id: ziyadat-al-iman-wa-nuqsanuhu
  name:
    ar: زيادة الإيمان ونقصانه وحكم الاستثناء فيه
    en: Ziyadat al-Iman wa-Nuqsanuhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11234
      publisher: مكتبة دار القلم والكتاب
      place: الرياض
      year: 1416/1996
  review:
    status: model-labelled
