- id: dhakhirat-al-uqba
  name:
    ar: ذخيرة العقبى في شرح المجتبى
    en: Dhakhirat al-Uqba
    translit: Dhakhīrat al-ʻuqbá fī sharḥ al-Mujtabá
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - ذخيرة العقبى
  editions:
    - shamela: 12888
      publisher: دار المعراج الدولية
      year: 1416-1424
      volumes: 42
  relations:
    commentary-on:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: al-bahr-al-muhit-al-thajjaj
  name:
    ar: البحر المحيط الثجاج في شرح صحيح الإمام مسلم بن الحجاج
    en: al-Bahr al-Muhit al-Thajjaj
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - البحر المحيط الثجاج
  editions:
    - shamela: 148870
      publisher: دار ابن الجوزي
      place: الرياض
      year: 1426-1436
      volumes: 47
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: tadhkirat-al-talibin-fi-bayan-al-mawdu
  name:
    ar: تذكرة الطالبين في بيان الموضوع وأصناف الوضاعين
    en: Tadhkirat al-Talibin fi Bayan al-Mawdu
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7456
      publisher: دار الحديث الخيرية
      place: مكة المكرمة
      year: 1414
  review:
    status: model-labelled

- id: isaf-dhawi-al-watar
  name:
    ar: إسعاف ذوي الوطر بشرح نظم الدرر في علم الأثر
    en: Is'af Dhawi al-Watar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - إسعاف ذوي الوطر
    popular-name:
      - شرح الأثيوبي على ألفية السيوطي في الحديث
  editions:
    - shamela: 10312
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1414/1993
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-al-suyuti
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-talkhis-tarajim-rijal-al-sahihayn
  name:
    ar: قرة العين في تلخيص تراجم رجال الصحيحين
    en: Qurrat al-Ayn fi Talkhis Tarajim Rijal al-Sahihayn
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151040
      publisher: دار المعراج الدولية
      place: الرياض
      year: 1421/2000
  review:
    status: model-labelled

- id: qurrat-ayn-al-muhtaj
  name:
    ar: قرة عين المحتاج في شرح مقدمة صحيح مسلم بن الحجاج
    en: Qurrat Ayn al-Muhtaj
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - قرة عين المحتاج
  editions:
    - shamela: 148896
      publisher: دار ابن الجوزي
      year: 1424
      volumes: 2
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: mashariq-al-anwar-al-wahhaja
  name:
    ar: مشارق الأنوار الوهاجة ومطالع الأسرار البهاجة في شرح سنن الإمام ابن ماجه
    en: Mashariq al-Anwar al-Wahhaja
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - مشارق الأنوار الوهاجة
  editions:
    - shamela: 17132
      publisher: دار المغني
      place: الرياض
      year: 1427/2006
      volumes: 4
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled
