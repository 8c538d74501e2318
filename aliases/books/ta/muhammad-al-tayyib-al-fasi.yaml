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
