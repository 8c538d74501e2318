- id: al-bahr-al-muhit-abu-hayyan
  name:
    ar: البحر المحيط في التفسير
    en: al-Bahr al-Muhit fi al-Tafsir
    translit: al-Baḥr al-muḥīṭ fī al-tafsīr
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - البحر المحيط
    popular-name:
      - تفسير البحر المحيط
      - تفسير أبي حيان
    english-gloss:
      - The Encompassing Ocean
      - The Encompassing Sea
  editions:
    - shamela: 23591
      editor: صدقي محمد جميل
      publisher: دار الفكر
      place: بيروت
      year: 1420/2000
      volumes: 11
  ids:
    openiti: 0745AbuHayyanGharnati.TafsirBahrMuhit
  sources:
    - work: kashf
      at: 1/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - author
    - work: kahhala
      at: 12/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irtishaf-al-darab
  name:
    ar: ارتشاف الضرب من لسان العرب
    en: Irtishaf al-Darab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - ارتشاف الضرب
  editions:
    - shamela: 16595
      editor: رجب عثمان محمد
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1418/1998
      volumes: 5
  ids:
    openiti: 0745AbuHayyanGharnati.Irtishaf
  sources:
    - work: kashf
      at: 1/61
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhyil-wa-al-takmil
  name:
    ar: التذييل والتكميل في شرح كتاب التسهيل
    en: al-Tadhyil wa-l-Takmil
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - التذييل والتكميل
  editions:
    - shamela: 17116
      editor: حسن هنداوي
      publisher: دار القلم
      place: دمشق
      year: 1418-1445/1997-2024
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0745AbuHayyanGharnati.TadhyilTashil
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: kahhala
      at: 12/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-hadith-shuyukh-baghdad
  name:
    ar: المنتخب من حديث شيوخ بغداد
    en: al-Muntakhab min Hadith Shuyukh Baghdad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30100
  review:
    status: model-labelled

- id: tuhfat-al-arib-bi-ma-fi-al-quran-min-al-gharib
  name:
    ar: تحفة الأريب بما في القرآن من الغريب
    en: Tuhfat al-Arib bi-ma fi al-Qur'an min al-Gharib
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13304
  ids:
    openiti: 0745AbuHayyanGharnati.TuhfatArib
  sources:
    - work: kashf
      at: 1/362
      for:
        - author
    - work: hadiyya
      at: 2/152
      for:
        - author
    - work: kahhala
      at: 12/130
      for:
        - author
  review:
    status: model-labelled
