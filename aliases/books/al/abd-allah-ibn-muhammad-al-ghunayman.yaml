- id: mukhtasar-minhaj-al-sunna
  name:
    ar: مختصر منهاج السنة
    en: Mukhtasar Minhaj al-Sunna
  role: abridger
  attributed_to:
    - ibn-taymiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21512
      publisher: دار الصديق
      place: صنعاء
      year: 1426/2005
  relations:
    abridgement-of:
      - minhaj-al-sunna
  disagreements:
    - about: author
      shamela: 21512
      reason: The catalogue files al-Ghunayman's abridgement under Ibn Taymiyya.
  review:
    status: model-labelled

- id: awwal-wajib-ala-al-mukallaf
  name:
    ar: أول واجب على المكلف عبادة الله تعالى وضوح ذلك من كتاب الله ودعوات الرسل
    en: Awwal Wajib ala al-Mukallaf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22817
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-manhaj-al-sahih-abd-allah-ibn-muhammad-al-ghunayman
  name:
    ar: المنهج الصحيح
    en: al-Manhaj al-Sahih
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36516
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/2000
  review:
    status: model-labelled

- id: dhamm-al-furqa-wa-al-ikhtilaf
  name:
    ar: ذم الفرقة والاختلاف في الكتاب والسنة
    en: Dhamm al-Furqa wa-l-Ikhtilaf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10252
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405/1985
  review:
    status: model-labelled

- id: sharh-al-aqida-al-wasitiyya-li-al-ghunayman
  name:
    ar: شرح العقيدة الواسطية
    en: Sharh al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 3047
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-fath-al-majid
  name:
    ar: شرح فتح المجيد
    en: Sharh Fath al-Majid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37166
  relations:
    commentary-on:
      - fath-al-majid
  review:
    status: model-labelled

- id: sharh-kitab-al-tawhid-min-sahih-al-bukhari-abd-allah-ibn-muhammad-al-ghunayman
  name:
    ar: شرح كتاب التوحيد من صحيح البخاري
    en: Sharh Kitab al-Tawhid min Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 9610
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1405
      volumes: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
