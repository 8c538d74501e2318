- id: al-qawl-al-sadid-fi-wusul-thawab-fil-al-khayrat-li-l-ahya-wa-l-amwat
  name:
    ar: القول السديد في وصول ثواب فعل الخيرات للأحياء والأموات
    en: al-Qawl al-Sadid fi Wusul Thawab Fi'l al-Khayrat li-l-Ahya wa-l-Amwat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 2/249
      for:
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-intiqal-al-haram-ila-dhimmatayn
  name:
    ar: قرة العين في انتقال الحرام إلى ذمتين
    en: Qurrat al-Ayn fi Intiqal al-Haram ila Dhimmatayn
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 2/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-hisan-fi-hill-shurb-al-dukhan
  name:
    ar: الجواهر الحسان في حل شرب الدخان
    en: al-Jawahir al-Hisan fi Hill Shurb al-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 1/376
      for:
        - name
        - author
  review:
    status: model-labelled
