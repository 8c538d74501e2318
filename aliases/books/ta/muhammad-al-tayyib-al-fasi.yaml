- id: miftah-al-wusul-ila-ilm-al-usul
  name:
    ar: مفتاح الوصول إلى علم الأصول في شرح خلاصة الأصول
    en: Miftah al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 177
      editor: إدريس الفاسي الفهري
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
      place: دبي
      year: 1425/2004
  sources:
    - work: shamela
      at: "177"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matmah-al-nazar-wa-mursal-al-ibar
  name:
    ar: مطمح النظر ومرسل العبر
    en: Matmah al-Nazar wa-Mursal al-Ibar
    translit: Maṭmaḥ al-naẓar wa-mursal al-ʻibar
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/433
      for:
        - name
        - author
    - work: idah
      at: 2/501
      for:
        - name
        - author
    - work: kahhala
      at: 5/46
      for:
        - name
        - author
  review:
    status: model-labelled
