- id: tarikh-jurjan
  name:
    ar: تاريخ جرجان
    en: Tarikh Jurjan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 11077
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0427Sahmi.TarikhJurjan
  sources:
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: kahhala
      at: 4/82
      for:
        - name
        - author
    - work: zirikli
      at: حمزة السهمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-hamza-li-al-daraqutni
  name:
    ar: سؤالات حمزة للدارقطني
    en: Su'alat Hamza li-l-Daraqutni
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - سؤالات حمزة بن يوسف السهمي
    popular-name:
      - سؤالات السهمي
  editions:
    - shamela: 2491
      editor: موفق بن عبد الله بن عبد القادر
      publisher: مكتبة المعارف
      place: الرياض
      year: 1404/1984
  ids:
    openiti: 0427Sahmi.Sualat
  sources:
    - work: zirikli
      at: حمزة السهمي
      for:
        - author
    - work: shamela
      at: "2491"
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-fi-fadail-al-abbas
  name:
    ar: الأربعون في فضائل العباس
    en: al-Arba'un fi Fada'il al-Abbas
    translit: al-Arbaʻūn fī faḍāʼil al-ʻAbbās
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/57
      for:
        - author
    - work: hadiyya
      at: 1/336
      for:
        - author
  review:
    status: model-labelled
