- id: jami-al-durus-al-arabiyya
  name:
    ar: جامع الدروس العربية
    en: Jami al-Durus al-Arabiyya
    translit: Jāmiʻ al-durūs al-ʻArabīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - جامع الدروس
  editions:
    - shamela: 3284
      publisher: المكتبة العصرية
      place: صيدا
      year: 1414/1993
  sources:
    - work: kahhala
      at: 12/277
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rijal-al-muallaqat-al-ashr
  name:
    ar: رجال المعلقات العشر
    en: Rijal al-Mu'allaqat al-Ashr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5402
  review:
    status: model-labelled

- id: al-islam-ruh-al-madaniyya
  name:
    ar: الإسلام روح المدنية
    en: al-Islam Ruh al-Madaniyya
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 12/277
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazarat-fi-kitab-al-sufur-wa-l-hijab
  name:
    ar: نظرات في كتاب السفور والحجاب
    en: Nazarat fi Kitab al-Sufur wa-l-Hijab
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 12/277
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazarat-fi-al-lugha-wa-l-adab
  name:
    ar: نظرات في اللغة والأدب
    en: Nazarat fi al-Lugha wa-l-Adab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 12/277
      for:
        - name
        - author
  review:
    status: model-labelled
