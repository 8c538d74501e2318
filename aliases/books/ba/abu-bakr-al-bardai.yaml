- id: al-jami-fi-usul-al-fiqh-abu-bakr-al-bardai
  name:
    ar: الجامع في أصول الفقه لأبي بكر البردعي
    en: al-Jami fi Usul al-Fiqh li-Abi Bakr al-Barda'i
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/202
      for:
        - name
        - author
    - work: hadiyya
      at: 2/40
      for:
        - author
      says:
        name: الجامع في الأصول
  review:
    status: model-labelled

- id: al-nasikh-wa-l-mansukh-abu-bakr-al-bardai
  name:
    ar: الناسخ والمنسوخ لأبي بكر البردعي
    en: al-Nasikh wa-l-Mansukh li-Abi Bakr al-Barda'i
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/202
      for:
        - name
        - author
    - work: hadiyya
      at: 2/41
      for:
        - name
        - author
  review:
    status: model-labelled
