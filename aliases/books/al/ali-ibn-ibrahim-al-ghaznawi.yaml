- id: taqshir-al-tafsir
  name:
    ar: تقشير التفسير
    en: Taqshir al-Tafsir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 5/52
      for:
        - name
        - author
    - work: hadiyya
      at: 1/435
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashari-al-sharai
  name:
    ar: مشارع الشرائع
    en: Mashari al-Shara'i
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/52
      for:
        - name
        - author
    - work: hadiyya
      at: 1/435
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manabi-fi-sharh-al-mashari
  name:
    ar: المنابع في شرح المشارع
    en: al-Manabi fi Sharh al-Mashari
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mashari-al-sharai
  sources:
    - work: kahhala
      at: 5/52
      for:
        - name
        - author
    - work: hadiyya
      at: 1/435
      for:
        - name
        - author
  review:
    status: model-labelled
