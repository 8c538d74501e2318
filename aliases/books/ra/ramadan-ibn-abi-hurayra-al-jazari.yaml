- id: hall-al-khulasa
  name:
    ar: حل الخلاصة لأهل الرياسة
    en: Hall al-Khulasa li-Ahl al-Riyasa
    translit: Ḥall al-Khulāṣah li-ahl al-riyāsah
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - khulasat-al-hisab
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
    - work: idah
      at: 1/416
      for:
        - name
        - author
    - work: kahhala
      at: 4/173
      for:
        - name
        - author
  review:
    status: model-labelled
