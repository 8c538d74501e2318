- id: taqwim-al-adilla
  name:
    ar: تقويم الأدلة في أصول الفقه
    en: Taqwim al-Adilla
    translit: Taqwīm al-adillah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - تقويم الأدلة
  editions:
    - shamela: 13782
  ids:
    openiti: 0430AbuZaydDabusi.Taqwim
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
