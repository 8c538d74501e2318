- id: usul-al-din-inda-al-imam-abi-hanifa
  name:
    ar: أصول الدين عند الإمام أبي حنيفة
    en: Usul al-Din inda al-Imam Abi Hanifa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7509
      publisher: دار الصميعي
  review:
    status: model-labelled

- id: anwar-al-hilalayn
  name:
    ar: أنوار الهلالين في التعقبات على الجلالين
    en: Anwar al-Hilalayn
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 10845
      publisher: دار الصميعي
      year: 1414
  relations:
    study-of:
      - tafsir-al-jalalayn
  review:
    status: model-labelled

- id: itiqad-aimmat-al-salaf-ahl-al-hadith
  name:
    ar: اعتقاد أئمة السلف أهل الحديث
    en: I'tiqad A'immat al-Salaf Ahl al-Hadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7506
      publisher: دار إيلاف الدولية
      place: الكويت
      year: 1420/1999
  review:
    status: model-labelled

- id: itiqad-ahl-al-sunna-sharh-ashab-al-hadith
  name:
    ar: اعتقاد أهل السنة شرح أصحاب الحديث
    en: I'tiqad Ahl al-Sunna Sharh Ashab al-Hadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10471
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled

- id: itiqad-al-aimma-al-arbaa
  name:
    ar: اعتقاد الأئمة الأربعة
    en: I'tiqad al-A'imma al-Arba'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22273
      publisher: دار العاصمة
      year: 1412/1992
  review:
    status: model-labelled

- id: al-taaqqubat-al-mufida
  name:
    ar: التعقبات المفيدة على كتاب كلمات القرآن تفسير وبيان لمخلوف
    en: al-Ta'aqqubat al-Mufida
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 712
      publisher: دار الصميعي
      place: الرياض
      year: 1414
  review:
    status: model-labelled

- id: al-dhikr-al-jamai
  name:
    ar: الذكر الجماعي بين الاتباع والابتداع
    en: al-Dhikr al-Jama'i
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7618
      publisher: دار الهدي النبوي
      place: المنصورة
      year: 1425/2004
  review:
    status: model-labelled

- id: tawdih-maqasid-al-mustalahat-al-ilmiyya
  name:
    ar: توضيح مقاصد المصطلحات العلمية في الرسالة التدمرية
    en: Tawdih Maqasid al-Mustalahat al-Ilmiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11125
      publisher: دار الصميعي
      place: الرياض
      year: 1416/1995
  relations:
    study-of:
      - al-tadmuriyya
  review:
    status: model-labelled

- id: sharh-al-tadmuriyya-muhammad-ibn-abd-al-rahman-al-khumayyis
  name:
    ar: شرح التدمرية
    en: Sharh al-Tadmuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11256
      publisher: دار أطلس الخضراء
      year: 1425/2004
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled
