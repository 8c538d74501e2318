- id: lawami-al-asinna
  name:
    ar: لوامع الأسنة في الصلاة على عين الرحمة والمنة
    en: Lawami al-Asinna fi al-Salat ala Ayn al-Rahma wa-l-Minna
    translit: Lawāmiʻ al-asinnah fī al-ṣalāh ʻalá ʻayn al-raḥmah wa-al-minnah
  genres:
    - piety
  prominence: 1
  sources:
    - work: idah
      at: 2/413
      for:
        - name
        - author
    - work: kahhala
      at: 10/88
      for:
        - name
        - author
  review:
    status: model-labelled
