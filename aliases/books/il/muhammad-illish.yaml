- id: minah-al-jalil
  name:
    ar: منح الجليل شرح مختصر خليل
    en: Minah al-Jalil
    translit: Minaḥ al-Jalīl sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - منح الجليل
  editions:
    - shamela: 21614
      publisher: دار الفكر
      place: بيروت
      year: 1404/1984
      volumes: 9
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1299MuhammadCulayshMaliki.MinahJalil
  sources:
    - work: openiti
      at: 1299MuhammadCulayshMaliki.MinahJalil
      for:
        - author
    - work: shamela
      at: "21614"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-ali-al-malik
  name:
    ar: فتح العلي المالك في الفتوى على مذهب الإمام مالك
    en: Fath al-Ali al-Malik
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - فتح العلي المالك
    popular-name:
      - فتاوى عليش
  editions:
    - shamela: 21688
      publisher: دار المعرفة
      volumes: 2
  ids:
    openiti: 1299MuhammadCulayshMaliki.FathCali
  sources:
    - work: idah
      at: 2/167
      for:
        - author
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
  review:
    status: model-labelled
