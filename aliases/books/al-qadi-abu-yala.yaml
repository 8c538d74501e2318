- id: al-udda-fi-usul-al-fiqh
  name:
    ar: العدة في أصول الفقه
    en: al-Udda fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - العدة
  editions:
    - shamela: 22793
  review:
    status: model-labelled

- id: al-ahkam-al-sultaniyya-abu-yala
  name:
    ar: الأحكام السلطانية
    en: al-Ahkam al-Sultaniyya
  genres:
    - governance
  prominence: 3
  editions:
    - shamela: 22877
  review:
    status: model-labelled

- id: ibtal-al-tawilat
  name:
    ar: إبطال التأويلات لأخبار الصفات
    en: Ibtal al-Ta'wilat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - إبطال التأويلات
  editions:
    - shamela: 730
      publisher: غراس
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 22921
      publisher: إيلاف
  review:
    status: model-labelled

- id: al-riwayatayn-wa-al-wajhayn
  name:
    ar: الروايتين والوجهين
    en: al-Riwayatayn wa al-Wajhayn
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 13246
      canonical: true
      reason: The legal questions, the largest of the three parts printed separately.
    - shamela: 13080
      supplement: true
    - shamela: 1366
      supplement: true
  review:
    status: model-labelled
