- id: al-khasais-ibn-jinni
  name:
    ar: الخصائص
    en: al-Khasa'is
  genres:
    - philology
    - grammar
  prominence: 4
  editions:
    - shamela: 9986
  review:
    status: model-labelled

- id: sirr-sinaat-al-irab
  name:
    ar: سر صناعة الإعراب
    en: Sirr Sina'at al-I'rab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 12017
  review:
    status: model-labelled

- id: al-luma-ibn-jinni
  name:
    ar: اللمع في العربية
    en: al-Luma fi al-Arabiyya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - اللمع
  editions:
    - shamela: 6987
  review:
    status: model-labelled

- id: al-muhtasab
  name:
    ar: المحتسب في تبيين وجوه شواذ القراءات والإيضاح عنها
    en: al-Muhtasab
  genres:
    - recitation
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المحتسب
  editions:
    - shamela: 8660
      publisher: المجلس الأعلى
      canonical: true
      reason: The Cairo edition, whose pages are usually cited.
    - shamela: 704
      publisher: العلمية
  review:
    status: model-labelled

- id: al-munsif-ibn-jinni
  name:
    ar: المنصف
    en: al-Munsif
  genres:
    - grammar
  prominence: 2
  aliases:
    full-title:
      - المنصف شرح كتاب التصريف لأبي عثمان المازني
  editions:
    - shamela: 10545
  relations:
    commentary-on:
      - al-tasrif-al-mazini
  review:
    status: model-labelled
