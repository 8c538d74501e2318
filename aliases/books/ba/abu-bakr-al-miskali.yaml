- id: masarrat-al-ikhwan-fi-karamat-awliya-al-rahman
  name:
    ar: مسرة الإخوان في كرامات أولياء الرحمن
    en: Masarrat al-Ikhwan fi Karamat Awliya al-Rahman
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/70
      for:
        - name
        - author
    - work: hadiyya
      at: 1/241
      for:
        - name
        - author
  review:
    status: model-labelled
