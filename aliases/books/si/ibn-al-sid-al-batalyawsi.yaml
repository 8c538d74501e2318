- id: al-iqtidab
  name:
    ar: الاقتضاب في شرح أدب الكتاب
    en: al-Iqtidab
  genres:
    - literature
    - philology
  prominence: 2
  aliases:
    short-title:
      - الاقتضاب
  editions:
    - shamela: 17681
  relations:
    commentary-on:
      - adab-al-katib
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.Iqtidab
  sources:
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: kahhala
      at: 6/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-al-tanbih-ala-al-asbab
  name:
    ar: الإنصاف في التنبيه على الأسباب التي أوجبت الاختلاف بين المسلمين
    en: al-Insaf fi al-Tanbih ala al-Asbab
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - الإنصاف في التنبيه على المعاني والأسباب التي أوجبت الاختلاف
  editions:
    - shamela: 6350
      editor: محمد رضوان الداية
      publisher: دار الفكر
      place: بيروت
      year: 1403
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.InsafFiTanbih
  sources:
    - work: kahhala
      at: 6/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadaiq-fi-al-matalib-al-aliya
  name:
    ar: الحدائق في المطالب العالية الفلسفية العويصة
    en: al-Hada'iq fi al-Matalib al-Aliya
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 6461
      editor: محمد رضوان الداية
      publisher: دار الفكر
      place: دمشق
      year: 1408/1988
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.Hadaiq
  sources:
    - work: shamela
      at: "6461"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulal-fi-sharh-abyat-al-jumal
  name:
    ar: الحلل في شرح أبيات الجمل
    en: al-Hulal fi Sharh Abyat al-Jumal
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 634
  relations:
    commentary-on:
      - al-jumal-al-zajjaji
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.HulalFiSharh
  sources:
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-fi-al-lugha
  name:
    ar: رسائل في اللغة
    en: Rasa'il fi al-Lugha
  genres:
    - philology
  prominence: 1
  aliases:
    popular-name:
      - رسائل ابن السيد البطليوسي
  editions:
    - shamela: 18275
      editor: وليد محمد السراقبي
      publisher: مركز الملك فيصل للبحوث والدراسات الإسلامية
      place: الرياض
      year: 1428/2007
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.RasailFiLugha
  sources:
    - work: openiti
      at: 0521IbnMuhammadBatalyawsi.RasailFiLugha
      for:
        - author
    - work: shamela
      at: "18275"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mushkilat-muwatta-malik-ibn-anas
  name:
    ar: مشكلات موطأ مالك بن أنس
    en: Mushkilat Muwatta Malik ibn Anas
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 6037
      editor: طه بن علي بو سريح التونسي
      publisher: دار ابن حزم
      place: بيروت
      year: 1420/2000
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0521IbnMuhammadBatalyawsi.MushkilatMuwatta
  sources:
    - work: openiti
      at: 0521IbnMuhammadBatalyawsi.MushkilatMuwatta
      for:
        - author
    - work: shamela
      at: "6037"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-huruf-al-khamsa
  name:
    ar: الفرق بين الحروف الخمسة
    en: al-Farq bayna al-Huruf al-Khamsa
    translit: al-Farq bayna al-ḥurūf al-khamsah
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/454
      for:
        - author
      says:
        name: كتاب الحروف الخمسة
  review:
    status: model-labelled

- id: islah-al-khalal-al-waqi
  name:
    ar: إصلاح الخلل الواقع في الجمل
    en: Islah al-Khalal al-Waqi fi al-Jumal
    translit: Iṣlāḥ al-khalal al-wāqiʻ fī al-Jumal
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: tdv
      at: batalyevsi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-saqt-al-zand-li-ibn-al-sid-al-batalyawsi
  name:
    ar: شرح سقط الزند لابن السيد البطليوسي
    en: Sharh Saqt al-Zand li-Ibn al-Sid al-Batalyawsi
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - saqt-al-zand
  sources:
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: kahhala
      at: 6/121
      for:
        - name
        - author
    - work: tdv
      at: batalyevsi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muthallath-ibn-al-sid-al-batalyawsi
  name:
    ar: المثلث لابن السيد البطليوسي
    en: al-Muthallath li-Ibn al-Sid al-Batalyawsi
  genres:
    - philology
  prominence: 2
  sources:
    - work: kahhala
      at: 6/121
      for:
        - name
        - author
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
  review:
    status: model-labelled
