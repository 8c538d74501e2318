- id: usul-al-din-inda-al-imam-abi-hanifa
  name:
    ar: أصول الدين عند الإمام أبي حنيفة
    en: Usul al-Din inda al-Imam Abi Hanifa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7509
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
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled
