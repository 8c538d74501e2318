- id: al-muhadarat-al-yusi
  name:
    ar: المحاضرات في اللغة والأدب
    en: al-Muhadarat fi al-Lugha wa al-Adab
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
  ids:
    openiti: 1102NurDinYusi.ZahrAkam
  review:
    status: model-labelled
