- id: al-adab-al-nabawi
  name:
    ar: الأدب النبوي
    en: al-Adab al-Nabawi
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 9763
      publisher: دار المعرفة
      place: بيروت
      year: 1423
  ids:
    openiti: 1349MuhammadCabdCazizKhawli.AdabNabawi
  sources:
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
    - work: zirikli
      at: محمد عبد العزيز الخولي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-sunna
  name:
    ar: مفتاح السنة
    en: Miftah al-Sunna
    translit: Miftāḥ al-sunnah
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    popular-name:
      - تاريخ فنون الحديث
  sources:
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
    - work: zirikli
      at: محمد عبد العزيز الخولي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-waz-al-dini
  name:
    ar: إصلاح الوعظ الديني
    en: Islah al-Wa'z al-Dini
    translit: Iṣlāḥ al-waʻẓ al-dīnī
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
    - work: zirikli
      at: محمد عبد العزيز الخولي
      for:
        - name
        - author
  review:
    status: model-labelled
