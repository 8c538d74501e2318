- id: al-tawhid-al-maturidi
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 6365
  review:
    status: model-labelled

- id: tawilat-ahl-al-sunna
  name:
    ar: تأويلات أهل السنة
    en: Ta'wilat Ahl al-Sunna
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الماتريدي
      - تأويلات القرآن
  editions:
    - shamela: 95590
  review:
    status: model-labelled
