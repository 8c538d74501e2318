- id: al-abda-fi-sharh-al-qawaid-al-arba
  name:
    ar: الأبدع في شرح القواعد الأربع
    en: al-Abda fi Sharh al-Qawa'id al-Arba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30154
  relations:
    commentary-on:
      - al-qawaid-al-arba
  review:
    status: model-labelled

- id: al-ilam-fi-sharh-fadl-al-islam
  name:
    ar: الإعلام في شرح فضل الإسلام
    en: al-I'lam fi Sharh Fadl al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30030
  relations:
    commentary-on:
      - fadl-al-islam
  review:
    status: model-labelled

- id: al-ighatha-fi-sharh-al-usul-al-thalatha
  name:
    ar: الإغاثة في شرح الأصول الثلاثة
    en: al-Ighatha fi Sharh al-Usul al-Thalatha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30156
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: al-bayyinat-fi-sharh-kashf-al-shubuhat
  name:
    ar: البينات في شرح كشف الشبهات
    en: al-Bayyinat fi Sharh Kashf al-Shubuhat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30150
  relations:
    commentary-on:
      - kashf-al-shubuhat
  review:
    status: model-labelled

- id: bayt-al-qasid-fi-sharh-kitab-al-tawhid
  name:
    ar: بيت القصيد في شرح كتاب التوحيد
    en: Bayt al-Qasid fi Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30151
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
