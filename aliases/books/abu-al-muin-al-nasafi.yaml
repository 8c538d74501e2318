- id: tabsirat-al-adilla
  name:
    ar: تبصرة الأدلة في أصول الدين
    en: Tabsirat al-Adilla
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - تبصرة الأدلة
  review:
    status: model-labelled
