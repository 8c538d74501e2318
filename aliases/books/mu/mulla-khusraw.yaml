- id: durar-al-hukkam-mulla-khusraw
  name:
    ar: درر الحكام شرح غرر الأحكام
    en: Durar al-Hukkam Sharh Ghurar al-Ahkam
    translit: Durar al-ḥukkām sharḥ Ghurar al-aḥkām
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - درر الحكام
    popular-name:
      - الدرر والغرر
  editions:
    - shamela: 11446
      publisher: دار إحياء الكتب العربية
      volumes: 2
  ids:
    openiti: 0885IbnFaramurzMullaKhusraw.DurarHukkam
  sources:
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: kahhala
      at: 11/122
      for:
        - name
        - author
    - work: fihrist
      at: work_1322
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-usul
  name:
    ar: مرآة الأصول في شرح مرقاة الوصول
    en: Mir'at al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - مرآة الأصول
  sources:
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: fihrist
      at: work_10745
      for:
        - author
  review:
    status: model-labelled
