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
