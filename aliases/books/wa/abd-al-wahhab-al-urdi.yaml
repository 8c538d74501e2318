- id: misbah-al-mishkat-fi-adam-al-haraj-fi-al-zakat
  name:
    ar: مصباح المشكاة في عدم الحرج في الزكاة
    en: Misbah al-Mishkat fi Adam al-Haraj fi al-Zakat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/216
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
    - work: idah
      at: 2/493
      for:
        - author
  review:
    status: model-labelled
