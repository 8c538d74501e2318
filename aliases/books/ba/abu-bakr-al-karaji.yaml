- id: al-fakhri-fi-al-jabr-wa-al-muqabala
  name:
    ar: الفخري في الجبر والمقابلة
    en: al-Fakhri fi al-Jabr wa-l-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inbat-al-miyah-al-khafiyya
  name:
    ar: إنباط المياه الخفية
    en: Inbat al-Miyah al-Khafiyya
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Extraction of Hidden Waters
  sources:
    - work: kahhala
      at: 9/211
      for:
        - author
  review:
    status: model-labelled

- id: al-badi-fi-al-hisab
  name:
    ar: البديع في الحساب
    en: al-Badi fi al-Hisab
    translit: al-Badīʻ fī al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/211
      for:
        - name
        - author
    - work: tdv
      at: kereci
      for:
        - name
        - author
  review:
    status: model-labelled
