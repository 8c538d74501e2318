- id: fayd-al-qadir
  name:
    ar: فيض القدير شرح الجامع الصغير
    en: Fayd al-Qadir
    translit: Fayḍ al-Qadīr sharḥ al-Jāmiʻ al-ṣaghīr
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - فيض القدير
    english-gloss:
      - The Outpouring of the Almighty
  editions:
    - shamela: 21660
      publisher: المكتبة التجارية الكبرى
      year: 1356
      volumes: 6
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  ids:
    openiti: 1031CabdRaufMunawi.FaydQadir
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - author
  review:
    status: model-labelled

- id: al-taysir-al-munawi
  name:
    ar: التيسير بشرح الجامع الصغير
    en: al-Taysir bi-Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5769
      publisher: مكتبة الإمام الشافعي
      place: الرياض
      year: 1408/1988
      volumes: 2
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  ids:
    openiti: 1031CabdRaufMunawi.TaysirBiSharh
  sources:
    - work: hadiyya
      at: 1/510
      for:
        - author
  review:
    status: model-labelled

- id: al-tawqif-ala-muhimmat-al-taarif
  name:
    ar: التوقيف على مهمات التعاريف
    en: al-Tawqif ala Muhimmat al-Ta'arif
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 10640
      publisher: عالم الكتب
      place: القاهرة
      year: 1410/1990
      volumes: 1
  ids:
    openiti: 1031CabdRaufMunawi.Tawqif
  sources:
    - work: kashf
      at: 1/508
      for:
        - name
        - author
    - work: hadiyya
      at: 1/510
      for:
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-arbain-al-munawi
  name:
    ar: شرح الأربعين النووية
    en: Sharh al-Arba'in al-Nawawiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 133377
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 1031CabdRaufMunawi.SharhArbacinNawawiyya
  note: The row covers only hadiths 29 to 35.
  sources:
    - work: openiti
      at: 1031CabdRaufMunawi.SharhArbacinNawawiyya
      for:
        - author
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-durar
  name:
    ar: اليواقيت والدرر
    en: al-Yawaqit wa-l-Durar
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5979
      editor: المرتضى الزين أحمد
      publisher: مكتبة الرشد
      place: الرياض
      year: 1999 CE
      volumes: 2
  relations:
    commentary-on:
      - nuzhat-al-nazar
  ids:
    openiti: 1031CabdRaufMunawi.YawaqitWaDurar
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sail-al-munawi
  name:
    ar: إتحاف السائل بما لفاطمة من المناقب والفضائل
    en: Ithaf al-Sa'il
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12731
      editor: عبد اللطيف عاشور
      publisher: مكتبة القرآن
      place: القاهرة
  sources:
    - work: hadiyya
      at: 2/274
      says:
        author: محمد حجازي الواعظ القلقشندي
  review:
    status: model-labelled

- id: al-ithafat-al-saniyya
  name:
    ar: الإتحافات السنية بالأحاديث القدسية
    en: al-Ithafat al-Saniyya
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 7266
      publisher: دار ابن كثير
      place: دمشق
      volumes: 1
  ids:
    openiti: 1031CabdRaufMunawi.Ittihafat
  sources:
    - work: kashf
      at: 1/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/510
      for:
        - name
        - author
    - work: kahhala
      at: 5/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamail-al-sharifa
  name:
    ar: الشمائل الشريفة
    en: al-Shama'il al-Sharifa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6589
      editor: حسن بن عبيد باحبيشي
      publisher: دار العلم
      place: جدة
      year: 1412/1991
  relations:
    part-of:
      - fayd-al-qadir
  note: A modern publication of extracts from the author's larger work.
  review:
    status: model-labelled

- id: al-fath-al-samawi
  name:
    ar: الفتح السماوي
    en: al-Fath al-Samawi
  genres:
    - takhrij
  prominence: 2
  aliases:
    full-title:
      - الفتح السماوي بتخريج أحاديث القاضي البيضاوي
  editions:
    - shamela: 8635
      editor: أحمد مجتبى
      publisher: دار العاصمة
      place: الرياض
      volumes: 3
  relations:
    study-of:
      - tafsir-al-baydawi
  ids:
    openiti: 1031CabdRaufMunawi.FathSamawi
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
  review:
    status: model-labelled
