- id: taqwim-al-adilla
  name:
    ar: تقويم الأدلة في أصول الفقه
    en: Taqwim al-Adilla
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - تقويم الأدلة
  editions:
    - shamela: 13782
  review:
    status: model-labelled

- id: tasis-al-nazar
  name:
    ar: تأسيس النظر
    en: Ta'sis al-Nazar
  genres:
    - legal-maxims
  prominence: 2
  review:
    status: model-labelled
