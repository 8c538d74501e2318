- id: tabaqat-fuqaha-al-yaman
  name:
    ar: طبقات فقهاء اليمن
    en: Tabaqat Fuqaha al-Yaman
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 214
      editor: فؤاد سيد وأمين المخطوطات بدار الكتب المصرية
      publisher: دار القلم
      place: بيروت
  ids:
    openiti: 0586Jacdi.TabaqatFuqahaYaman
  sources:
    - work: kahhala
      at: 7/299
      for:
        - name
        - author
  review:
    status: model-labelled
