- id: lahz-al-alhaz
  name:
    ar: لحظ الألحاظ بذيل طبقات الحفاظ
    en: Lahz al-Alhaz
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - لحظ الألحاظ
  editions:
    - shamela: 7313
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 5
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0871TaqiDinIbnFahd.LahzAlhaz
  sources:
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-muntahil-wa-bulghat-al-murtahil
  name:
    ar: عمدة المنتحل وبلغة المرتحل
    en: Umdat al-Muntahil wa-Bulghat al-Murtahil
    translit: ʻUmdat al-muntaḥil wa-bulghat al-murtaḥil
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
    - work: idah
      at: 2/125
      for:
        - name
        - author
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-bahir-al-sati
  name:
    ar: النور الباهر الساطع من سيرة ذي البرهان القاطع
    en: al-Nur al-Bahir al-Sati min Sirat Dhi al-Burhan al-Qati
    translit: al-Nūr al-bāhir al-sāṭiʻ min sīrat dhī al-burhān al-qāṭiʻ
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-damatha
  name:
    ar: بهجة الدماثة بما ورد في فضل المساجد الثلاثة
    en: Bahjat al-Damatha bi-ma Warada fi Fadl al-Masajid al-Thalatha
    translit: Bahjat al-damāthah bi-mā warada fī faḍl al-masājid al-thalāthah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - author
      says:
        name: بهجة الدماثة فيما ورد في فضل المساجد الثلاثة
    - work: idah
      at: 1/200
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: turuq-al-isaba
  name:
    ar: طرق الإصابة بما جاء في الصحابة
    en: Turuq al-Isaba bi-ma Ja'a fi al-Sahaba
    translit: Ṭuruq al-iṣābah bi-mā jāʼa fī al-ṣaḥābah
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
    - work: idah
      at: 2/84
      for:
        - author
      says:
        name: طرق الاصابة فيما جاء في الصحابة
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-mimma-warada-fi-al-jirana
  name:
    ar: الإبانة مما ورد في الجعرانة
    en: al-Ibana mimma Warada fi al-Ji'rana
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
    - work: idah
      at: 1/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqtitaf-al-nawr-bi-ma-warada-fi-jabal-thawr
  name:
    ar: اقتطاف النور بما ورد في جبل ثور
    en: Iqtitaf al-Nawr bi-ma Warada fi Jabal Thawr
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
    - work: idah
      at: 1/111
      for:
        - author
      says:
        name: اقتطاف النور بما ورد في جبل نور
  review:
    status: model-labelled

- id: al-matalib-al-saniyya-al-awali
  name:
    ar: المطالب السنية العوالي
    en: al-Matalib al-Saniyya al-Awali
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-taqrib-wa-takmil-al-tahdhib
  name:
    ar: نهاية التقريب وتكميل التهذيب بالتذهيب
    en: Nihayat al-Taqrib wa-Takmil al-Tahdhib bi-l-Tadhhib
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/205
      for:
        - author
      says:
        name: تأميل نهاية التقريب وتكميل التهذيب بما لتذهيب جمع فيه تهذيب الكمال ومختصريه للذهبي وابن حجر تحية العيلم الأتقياء بما جاء في قصص الأنبياء
    - work: idah
      at: 1/220
      for:
        - author
      says:
        name: تأميل نهاية التقريب وتكميل التهذيب بالتذهيب
  review:
    status: model-labelled
