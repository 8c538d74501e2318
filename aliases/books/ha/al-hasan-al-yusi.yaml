- id: al-muhadarat-al-yusi
  name:
    ar: المحاضرات في اللغة والأدب
    en: al-Muhadarat fi al-Lugha wa-l-Adab
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - محاضرات اليوسي
    english-title:
      - The Discourses
  editions:
    - shamela: 473
  ids:
    openiti: 1102NurDinYusi.MuhadaratFiLugha
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - author
  review:
    status: model-labelled

- id: zahr-al-akam
  name:
    ar: زهر الأكم في الأمثال والحكم
    en: Zahr al-Akam
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - زهر الأكم
  editions:
    - shamela: 7414
      editor: محمد حجي ومحمد الأخضر
      publisher: الشركة الجديدة
      year: 1401/1981
      volumes: 3
  ids:
    openiti: 1102NurDinYusi.ZahrAkam
  sources:
    - work: hadiyya
      at: 1/296
      for:
        - author
    - work: kahhala
      at: 3/294
      for:
        - name
        - author
  review:
    status: model-labelled
