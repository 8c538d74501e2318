- id: sharh-al-zurqani-ala-khalil
  name:
    ar: شرح الزرقاني على مختصر خليل
    en: Sharh al-Zurqani ala Mukhtasar Khalil
    translit: Sharḥ al-Zurqānī ʻalá Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14297
      editor: عبد السلام محمد أمين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2002
      volumes: 8
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1099CabdBaqiZurqani.SharhCalaMukhtasarKhalil
  sources:
    - work: kahhala
      at: 5/76
      for:
        - author
  review:
    status: model-labelled
