- id: adwa-ala-awdaina-al-siyasiyya
  name:
    ar: أضواء على أوضاعنا السياسية
    en: Adwa ala Awda'ina al-Siyasiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11570
      publisher: دار القلم
      place: الكويت
      year: 1398/1978
  review:
    status: model-labelled

- id: al-usul-al-ilmiyya-li-al-dawa-al-salafiyya
  name:
    ar: الأصول العلمية للدعوة السلفية
    en: al-Usul al-Ilmiyya li-l-Da'wa-l-Salafiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12826
      publisher: الدار السلفية
      place: الكويت
      year: 1402
  review:
    status: model-labelled

- id: al-hadd-al-fasil-bayna-al-iman-wa-al-kufr
  name:
    ar: الحد الفاصل بين الإيمان والكفر
    en: al-Hadd al-Fasil bayna al-Iman wa-l-Kufr
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11571
      publisher: الدار السلفية
      place: الكويت
      year: 1408/1988
  review:
    status: model-labelled

- id: al-zawaj-fi-zill-al-islam
  name:
    ar: الزواج في ظل الإسلام
    en: al-Zawaj fi Zill al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11768
      publisher: الدار السلفية
      place: الكويت
      year: 1408/1988
  review:
    status: model-labelled

- id: al-salafiyyun-wa-al-aimma-al-arbaa
  name:
    ar: السلفيون والأئمة الأربعة
    en: al-Salafiyyun wa-l-A'imma al-Arba'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12375
      publisher: الدار السلفية
      place: الكويت
      year: 1398/1978
      volumes: 1
  review:
    status: model-labelled

- id: al-fikr-al-sufi-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: الفكر الصوفي في ضوء الكتاب والسنة
    en: al-Fikr al-Sufi fi Daw al-Kitab wa-l-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11545
      publisher: مكتبة ابن تيمية
      place: الكويت
      year: 1406/1986
  review:
    status: model-labelled

- id: al-qadaya-al-kulliyya-li-al-itiqad
  name:
    ar: القضايا الكلية للاعتقاد في الكتاب والسنة
    en: al-Qadaya al-Kulliyya li-l-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30877
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: shariyyat-al-muamalat
  name:
    ar: شرعية المعاملات التي تقوم بها البنوك الإسلامية المعاصرة
    en: Shar'iyyat al-Mu'amalat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12249
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled

- id: fadaih-al-sufiyya
  name:
    ar: فضائح الصوفية
    en: Fada'ih al-Sufiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10636
      publisher: مكتبة ابن تيمية
      place: الكويت
      year: 1404/1984
  review:
    status: model-labelled

- id: wujub-tatbiq-al-hudud-al-shariyya
  name:
    ar: وجوب تطبيق الحدود الشرعية
    en: Wujub Tatbiq al-Hudud al-Shar'iyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 11462
      publisher: مكتبة ابن تيمية
      place: الكويت
      year: 1404/1984
  review:
    status: model-labelled

- id: lamahat-min-hayat-ibn-taymiyya
  name:
    ar: لمحات من حياة ابن تيمية
    en: Lamahat min Hayat Ibn Taymiyya
    translit: Lamaḥāt min ḥayāt Ibn Taymīyah
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1442CabdRahmanCabdKhaliq.LamahatMinHayatIbnTaymiyya
  sources:
    - work: openiti
      at: 1442CabdRahmanCabdKhaliq.LamahatMinHayatIbnTaymiyya
      for:
        - name
        - author
  review:
    status: model-labelled
