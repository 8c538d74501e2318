- id: nazm-al-ajurrumiyya-al-imriti
  name:
    ar: الدرة البهية نظم الآجرومية
    en: al-Durra al-Bahiyya Nazm al-Ajurrumiyya
    translit: al-Durrah al-bahīyah naẓm al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - نظم العمريطي
      - نظم الآجرومية
      - العمريطية
  editions:
    - shamela: 2084
  relations:
    versification-of:
      - al-ajurrumiyya
  ids:
    openiti: 0989SharafDinCimriti.DurraBahiyya
  sources:
    - work: openiti
      at: 0989SharafDinCimriti.DurraBahiyya
      for:
        - author
    - work: shamela
      at: "2084"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-tadrib
  name:
    ar: نهاية التدريب نظم غاية التقريب
    en: Nihayat al-Tadrib
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - نهاية التدريب
  editions:
    - shamela: 1124
      editor: عبد الكريم محمد جراد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1436/2015
  relations:
    versification-of:
      - matn-abi-shuja
  ids:
    openiti: 0989SharafDinCimriti.NihayatTadrib
  sources:
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: kahhala
      at: 13/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-turuqat
  name:
    ar: تسهيل الطرقات في نظم الورقات
    en: Tashil al-Turuqat
    translit: Tashīl al-ṭuruqāt fī naẓm al-Waraqāt
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - تسهيل الطرقات
    popular-name:
      - نظم الورقات
  relations:
    versification-of:
      - al-waraqat
  ids:
    openiti: 0989SharafDinCimriti.Tashil
  sources:
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: kahhala
      at: 13/234
      for:
        - name
        - author
  review:
    status: model-labelled
