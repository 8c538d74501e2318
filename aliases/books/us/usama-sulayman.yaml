- id: usul-al-fiqh
  name:
    ar: أصول الفقه
    en: Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 36577
  review:
    status: model-labelled

- id: al-taliq-ala-al-udda-sharh-al-umda
  name:
    ar: التعليق على العدة شرح العمدة
    en: al-Ta'liq ala al-Udda Sharh al-Umda
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 37427
  relations:
    gloss-on:
      - al-udda-sharh-al-umda
  review:
    status: model-labelled

- id: tafsir-al-quran-al-karim
  name:
    ar: تفسير القرآن الكريم
    en: Tafsir al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37769
  review:
    status: model-labelled

- id: durus-usama-sulayman
  name:
    ar: دروس الشيخ أسامة سليمان
    en: Durus Usama Sulayman
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37774
  review:
    status: model-labelled

- id: sharh-al-bayquniyya-usama-sulayman
  name:
    ar: شرح البيقونية
    en: Sharh al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36576
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled

- id: sharh-sahih-al-bukhari-usama-sulayman
  name:
    ar: شرح صحيح البخاري
    en: Sharh Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37771
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
