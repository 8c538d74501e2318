- id: mazaim-wa-akhta-wa-tanaqudat-wa-shubuhat-budli
  name:
    ar: مزاعم وأخطاء وتناقضات وشبهات بودلي في كتابه الرسول، حياة محمد دراسة نقدية
    en: Maza'im wa-Akhta wa-Tanaqudat wa-Shubuhat Budli
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11450
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
