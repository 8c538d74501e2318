- id: ahsan-al-manahi
  name:
    ar: أحسن المناحي في إثبات أن الرسم العثماني توقيفي لا اصطلاحي
    en: Ahsan al-Manahi
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 909
  review:
    status: model-labelled

- id: al-itqan-fi-dawabit-tasjil-al-quran
  name:
    ar: الإتقان في ضوابط تسجيل القرآن
    en: al-Itqan fi Dawabit Tasjil al-Qur'an
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 937
  review:
    status: model-labelled

- id: al-taqiyya-asas-din-al-shia-al-imamiyya
  name:
    ar: التقية أساس دين الشيعة الإمامية
    en: al-Taqiyya Asas Din al-Shi'a al-Imamiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 946
  review:
    status: model-labelled

- id: al-shufa-bayna-al-jam-al-uthmani-wa-al-ahruf-al-saba
  name:
    ar: الشفعة بين الجمع العثماني والأحرف السبعة
    en: al-Shuf'a bayna al-Jam al-Uthmani wa-l-Ahruf al-Sab'a
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 825
      publisher: مركز تأصيل علوم التنزيل للبحوث العلمية والدراسات القرآنية
      place: القاهرة
      year: 1443
  review:
    status: model-labelled

- id: al-kawashif-al-jaliyya-fi-hukm-qiraat-al-quran-bi-al-maqamat
  name:
    ar: الكواشف الجلية في حكم قراءة القرآن بالمقامات الموسيقية
    en: al-Kawashif al-Jaliyya fi Hukm Qira'at al-Qur'an bi-l-Maqamat
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 942
  review:
    status: model-labelled

- id: al-manhaj-al-tasili-li-dirasat-al-tafsir-al-tahlili
  name:
    ar: المنهج التأصيلي لدراسة التفسير التحليلي
    en: al-Manhaj al-Ta'sili li-Dirasat al-Tafsir al-Tahlili
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 756
  review:
    status: model-labelled

- id: jana-al-khurfa-fi-ibtal-al-qawl-bi-al-sarfa
  name:
    ar: جنى الخرفة في إبطال القول بالصرفة
    en: Jana al-Khurfa fi Ibtal al-Qawl bi-l-Sarfa
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 929
  review:
    status: model-labelled

- id: dalail-al-tawfiq-li-asahh-tariq-li-jam-al-siddiq
  name:
    ar: دلائل التوفيق لأصح طريق لجمع الصديق
    en: Dala'il al-Tawfiq li-Asahh Tariq li-Jam al-Siddiq
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 936
  review:
    status: model-labelled

- id: sarih-al-maqul-al-muwafiq-li-sarih-al-manqul
  name:
    ar: صريح المعقول الموافق لصريح المنقول في مناقشة ثلاثة تفاسير رتبت على ترتيب النزول
    en: Sarih al-Ma'qul al-Muwafiq li-Sarih al-Manqul
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 944
  review:
    status: model-labelled

- id: inayat-al-islam-bi-tarbiyat-al-abna
  name:
    ar: عناية الإسلام بتربية الأبناء كما بينتها سورة لقمان
    en: Inayat al-Islam bi-Tarbiyat al-Abna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 749
  review:
    status: model-labelled

- id: qat-al-alaiq-li-al-tafakkur-fi-ubudiyyat-al-khalaiq
  name:
    ar: قطع العلائق للتفكر في عبودية الخلائق
    en: Qat al-Ala'iq li-l-Tafakkur fi Ubudiyyat al-Khala'iq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 833
      publisher: مركز تأصيل علوم التنزيل للبحوث العلمية والدراسات القرآنية
      place: القاهرة
      year: 1443
  review:
    status: model-labelled

- id: maalim-al-tawhid-fi-fatihat-al-kitab
  name:
    ar: معالم التوحيد في فاتحة الكتاب
    en: Ma'alim al-Tawhid fi Fatihat al-Kitab
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 755
      publisher: دار المأثور
      year: 1441/2020
  review:
    status: model-labelled
