- id: al-raf-wa-al-takmil
  name:
    ar: الرفع والتكميل في الجرح والتعديل
    en: al-Raf' wa-l-Takmil
    translit: al-Rafʻ wa-al-takmīl fī al-jarḥ wa-al-taʻdīl
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الرفع والتكميل
    english-gloss:
      - Elevation and Completion in Narrator Criticism
  editions:
    - shamela: 5973
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1407
  ids:
    openiti: 1304CabdHayyLaknawi.RafcWaTakmil
  sources:
    - work: idah
      at: 1/581
      for:
        - name
        - author
    - work: hadiyya
      at: 2/385
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliq-al-mumajjad
  name:
    ar: التعليق الممجد على موطأ محمد
    en: al-Ta'liq al-Mumajjad
    translit: al-Taʻlīq al-mumajjad ʻalá Muwaṭṭaʼ Muḥammad
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - التعليق الممجد
  editions:
    - shamela: 9804
      editor: تقي الدين الندوي
      publisher: دار القلم
      place: دمشق
      year: 1426/2005
      volumes: 3
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 1304CabdHayyLaknawi.TacliqMumajjad
  review:
    status: model-labelled

- id: al-fawaid-al-bahiyya
  name:
    ar: الفوائد البهية في تراجم الحنفية
    en: al-Fawa'id al-Bahiyya
    translit: al-Fawāʼid al-bahīyah fī tarājim al-Ḥanafīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الفوائد البهية
  editions:
    - shamela: 132617
      editor: محمد بدر الدين أبو فراس النعساني
      year: 1324
  ids:
    openiti: 1304CabdHayyLaknawi.FawaidBahiyya
  sources:
    - work: idah
      at: 2/204
      for:
        - name
        - author
    - work: hadiyya
      at: 2/385
      for:
        - name
        - author
    - work: kahhala
      at: 11/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-marfua
  name:
    ar: الآثار المرفوعة في الأخبار الموضوعة
    en: al-Athar al-Marfu'a
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الآثار المرفوعة
  editions:
    - shamela: 6053
      editor: محمد السعيد بسيوني زغلول
      publisher: مكتبة الشرق الجديد
      place: بغداد
  ids:
    openiti: 1304CabdHayyLaknawi.AtharMarfuca
  sources:
    - work: kahhala
      at: 11/235
      for:
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-hukm-al-itikaf
  name:
    ar: الإنصاف في حكم الاعتكاف
    en: al-Insaf fi Hukm al-I'tikaf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17742
      editor: مجد بن أحمد مكي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  review:
    status: model-labelled

- id: rad-al-ikhwan
  name:
    ar: ردع الإخوان عن محدثات آخر جمعة رمضان
    en: Rad al-Ikhwan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17744
      editor: مجد بن أحمد مكي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 1304CabdHayyLaknawi.RadcIkhwan
  review:
    status: model-labelled
