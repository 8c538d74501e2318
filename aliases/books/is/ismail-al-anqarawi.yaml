- id: sharh-al-mathnawi-li-al-anqarawi
  name:
    ar: شرح المثنوي للأنقروي
    en: Sharh al-Mathnawi li-l-Anqarawi
  language: ota
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-mathnawi
  review:
    status: model-labelled

- id: al-maqasid-al-aliyya-fi-sharh-al-taiyya
  name:
    ar: المقاصد العلية في شرح التائية
    en: al-Maqasid al-Aliyya fi Sharh al-Ta'iyya
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/218
      for:
        - name
        - author
    - work: idah
      at: 2/532
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-hikam-ismail-al-anqarawi
  name:
    ar: إيضاح الحكم لإسماعيل الأنقروي
    en: Idah al-Hikam li-Isma'il al-Anqarawi
  language: ota
  genres:
    - philosophy
  prominence: 1
  relations:
    commentary-on:
      - hayakil-al-nur
  sources:
    - work: kahhala
      at: 2/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/218
      for:
        - name
        - author
  review:
    status: model-labelled
