- id: sharh-al-zurqani-ala-al-muwatta
  name:
    ar: شرح الزرقاني على الموطأ
    en: Sharh al-Zurqani ala al-Muwatta
    translit: Sharḥ al-Zurqānī ʻalá al-Muwaṭṭaʼ
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - شرح الزرقاني
    full-title:
      - شرح الزرقاني على موطأ الإمام مالك
  editions:
    - shamela: 551
      editor: طه عبد الرءوف سعد
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1424/2003
      volumes: 4
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 1122MuhammadZurqani.SharhCalaMuwatta
  sources:
    - work: hadiyya
      at: 2/311
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-zurqani-ala-al-mawahib
  name:
    ar: شرح الزرقاني على المواهب اللدنية
    en: Sharh al-Zurqani ala al-Mawahib al-Laduniyya
    translit: Sharḥ al-Zurqānī ʻalá al-Mawāhib al-ladunīyah
  genres:
    - sira
  prominence: 3
  aliases:
    popular-name:
      - شرح المواهب اللدنية
      - شرح المواهب
  editions:
    - shamela: 26568
      editor: محمد عبد العزيز الخالدي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 12
  relations:
    commentary-on:
      - al-mawahib-al-laduniyya
  ids:
    openiti: 1122MuhammadZurqani.SharhCalaMawahib
  sources:
    - work: hadiyya
      at: 2/311
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-maqasid-al-hasana-li-al-zurqani
  name:
    ar: مختصر المقاصد الحسنة للزرقاني
    en: Mukhtasar al-Maqasid al-Hasana li-l-Zurqani
    translit: Mukhtaṣar al-Maqāṣid al-ḥasanah lil-Zurqānī
  genres:
    - takhrij
  prominence: 2
  relations:
    abridgement-of:
      - al-maqasid-al-hasana
  sources:
    - work: hadiyya
      at: 2/311
      for:
        - name
        - author
    - work: kahhala
      at: 10/124
      for:
        - name
        - author
    - work: tdv
      at: zurkani-muhammed-b-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled
