- id: fayd-al-rahman
  name:
    ar: فيض الرحمن على المطالب الحسان
    en: Fayd al-Rahman ala al-Matalib al-Hisan
    translit: Fayḍ al-Raḥmān ʻalá al-Maṭālib al-ḥisān
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/629
      for:
        - name
        - author
    - work: kahhala
      at: 6/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kamal-al-muhadara
  name:
    ar: كمال المحاضرة في آداب البحث والمناظرة
    en: Kamal al-Muhadara fi Adab al-Bahth wa-l-Munazara
    translit: Kamāl al-muḥāḍarah fī ādāb al-baḥth wa-al-munāẓarah
  genres:
    - logic
  prominence: 1
  sources:
    - work: idah
      at: 2/382
      for:
        - name
        - author
    - work: kahhala
      at: 6/186
      for:
        - name
        - author
  review:
    status: model-labelled
