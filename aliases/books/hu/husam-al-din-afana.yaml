- id: ahadith-al-taifa-al-zahira
  name:
    ar: أحاديث الطائفة الظاهرة
    en: Ahadith al-Ta'ifa al-Zahira
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9262
      year: 1423/2002
  review:
    status: model-labelled

- id: ahkam-al-aqiqa
  name:
    ar: أحكام العقيقة
    en: Ahkam al-Aqiqa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37555
  review:
    status: model-labelled

- id: ittiba-la-ibtida
  name:
    ar: اتباع لا ابتداع
    en: Ittiba la Ibtida
  genres:
    - creed
  prominence: 1
  aliases:
    full-title:
      - اتباع لا ابتداع قواعد وأسس في السنة والبدعة
  editions:
    - shamela: 9257
      year: 1425/2004
  review:
    status: model-labelled

- id: al-adilla-al-shariyya-ala-tahrim-musafahat-al-mara
  name:
    ar: الأدلة الشرعية على تحريم مصافحة المرأة الأجنبية
    en: al-Adilla al-Shar'iyya ala Tahrim Musafahat al-Mar'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9273
      year: 1414/1994
  review:
    status: model-labelled

- id: al-mufassal-fi-ahkam-al-udhiya
  name:
    ar: المفصل في أحكام الأضحية
    en: al-Mufassal fi Ahkam al-Udhiya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9281
  review:
    status: model-labelled

- id: al-mufassal-fi-ahkam-al-aqiqa
  name:
    ar: المفصل في أحكام العقيقة
    en: al-Mufassal fi Ahkam al-Aqiqa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37333
      year: 1424/2003
  review:
    status: model-labelled

- id: bay-al-murabaha-li-al-amir-bi-al-shira
  name:
    ar: بيع المرابحة للآمر بالشراء
    en: Bay al-Murabaha li-l-Amir bi-l-Shira
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12784
      year: 1996 CE
  review:
    status: model-labelled

- id: salat-al-ghaib
  name:
    ar: صلاة الغائب
    en: Salat al-Gha'ib
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1723
      year: 1417/1996
  review:
    status: model-labelled

- id: fatawa-husam-afana
  name:
    ar: فتاوى حسام عفانة
    en: Fatawa Husam Afana
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 10517
  review:
    status: model-labelled

- id: fatawa-yasalunaka
  name:
    ar: فتاوى يسألونك
    en: Fatawa Yas'alunaka
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 9087
      year: 1427-1430
      volumes: 14
  review:
    status: model-labelled

- id: fiqh-al-tajir-al-muslim
  name:
    ar: فقه التاجر المسلم
    en: Fiqh al-Tajir al-Muslim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9289
      year: 1426/2005
  review:
    status: model-labelled

- id: mukhtasar-kitab-jilbab-al-mara-al-muslima
  name:
    ar: مختصر كتاب جلباب المرأة المسلمة
    en: Mukhtasar Kitab Jilbab al-Mar'a al-Muslima
  role: abridger
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9291
      year: 1419/1998
  relations:
    abridgement-of:
      - jilbab-al-mara-al-muslima
  review:
    status: model-labelled

- id: masail-muhimmat-tataallaq-bi-fiqh-al-sawm
  name:
    ar: مسائل مهمات تتعلق بفقه الصوم والتراويح والقراءة على الأموات
    en: Masa'il Muhimmat Tata'allaq bi-Fiqh al-Sawm
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 6351
  review:
    status: model-labelled

- id: yasalunaka-an-al-zakat
  name:
    ar: يسألونك عن الزكاة
    en: Yas'alunaka an al-Zakat
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 12838
      year: 1428/2007
  review:
    status: model-labelled

- id: yasalunaka-an-al-muamalat-al-maliyya
  name:
    ar: يسألونك عن المعاملات المالية المعاصرة
    en: Yas'alunaka an al-Mu'amalat al-Maliyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 1425
      publisher: المكتبة العلمية
      place: القدس
      year: 1430/2009
  review:
    status: model-labelled

- id: yasalunaka-an-ramadan
  name:
    ar: يسألونك عن رمضان
    en: Yas'alunaka an Ramadan
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 1436
      publisher: المكتبة العلمية
      place: القدس
      year: 1429/2008
  review:
    status: model-labelled
