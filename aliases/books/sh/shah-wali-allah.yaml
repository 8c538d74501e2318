- id: hujjat-allah-al-baligha
  name:
    ar: حجة الله البالغة
    en: Hujjat Allah al-Baligha
    translit: Ḥujjat Allāh al-bālighah
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - The Conclusive Argument from God
    english-gloss:
      - The Conclusive Proof of God
  translations:
    - language: tr
      title: Hüccetullahi'l-Bâliğa
  editions:
    - shamela: 773
      editor: السيد سابق
      publisher: دار الجيل
      place: بيروت
      year: 1426/2005
      volumes: 2
  ids:
    openiti: 1176ShahWaliAllahDihlawi.HujjatAllahBaligha
  sources:
    - work: idah
      at: 1/392
      for:
        - name
        - author
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: kahhala
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawz-al-kabir
  name:
    ar: الفوز الكبير في أصول التفسير
    en: al-Fawz al-Kabir
    translit: al-Fawz al-kabīr fī uṣūl al-tafsīr
  language: fa
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - الفوز الكبير
    english-title:
      - The Great Victory on Qur'anic Hermeneutics
  editions:
    - shamela: 9964
      publisher: دار الصحوة
      place: القاهرة
      year: 1407/1986
  ids:
    openiti: 1176ShahWaliAllahDihlawi.FawzKabir
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - author
    - work: kahhala
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-al-dihlawi
  name:
    ar: الإنصاف في بيان أسباب الاختلاف
    en: al-Insaf fi Bayan Asbab al-Ikhtilaf
    translit: al-Inṣāf fī bayān asbāb al-ikhtilāf
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - الإنصاف في بيان سبب الاختلاف
    english-title:
      - Difference of Opinion in Fiqh
  translations:
    - language: ur
      title: اختلافی مسائل میں اعتدال کی راہ
  editions:
    - shamela: 422
      editor: عبد الفتاح أبو غدة
      publisher: دار النفائس
      place: بيروت
      year: 1404
  ids:
    openiti: 1176ShahWaliAllahDihlawi.InsafFiBayan
  sources:
    - work: kahhala
      at: 1/272
      for:
        - author
  review:
    status: model-labelled

- id: iqd-al-jid
  name:
    ar: عقد الجيد في أحكام الاجتهاد والتقليد
    en: Iqd al-Jid
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - عقد الجيد
  editions:
    - shamela: 6357
      editor: محب الدين الخطيب
      publisher: المطبعة السلفية
      place: القاهرة
  ids:
    openiti: 1176ShahWaliAllahDihlawi.CiqdJayyid
  sources:
    - work: idah
      at: 2/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: kahhala
      at: 13/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izalat-al-khafa
  name:
    ar: إزالة الخفاء عن خلافة الخلفاء
    en: Izalat al-Khafa
    translit: Izālat al-khafāʼ ʻan khilāfat al-khulafāʼ
  language: fa
  genres:
    - history
    - creed
  prominence: 3
  aliases:
    short-title:
      - إزالة الخفاء
  sources:
    - work: idah
      at: 1/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafhimat-al-ilahiyya
  name:
    ar: التفهيمات الإلهية
    en: al-Tafhimat al-Ilahiyya
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: al-budur-al-bazigha
  name:
    ar: البدور البازغة
    en: al-Budur al-Bazigha
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-musawwa-shah-wali-allah
  name:
    ar: المسوى شرح الموطأ
    en: al-Musawwa
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-muwatta
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-rahman-fi-tarjamat-al-quran
  name:
    ar: فتح الرحمن في ترجمة القرآن
    en: Fath al-Rahman fi Tarjamat al-Qur'an
    translit: Fatḥ al-Raḥmān fī tarjamat al-Qurʼān
  language: fa
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: tdv
      at: sah-veliyyullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khayr-al-kathir
  name:
    ar: الخير الكثير
    en: al-Khayr al-Kathir
    translit: al-Khayr al-kathīr
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 1176ShahWaliAllahDihlawi.KhayrKathir
  sources:
    - work: openiti
      at: 1176ShahWaliAllahDihlawi.KhayrKathir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-saniyya
  name:
    ar: المقدمة السنية في الانتصار للفرقة السنية
    en: al-Muqaddima al-Saniyya fi al-Intisar li-l-Firqa al-Sunniyya
    translit: al-Muqaddimah al-sanīyah fī al-intiṣār lil-firqah al-Sunnīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: idah
      at: 2/544
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-thamin-shah-wali-allah
  name:
    ar: الدر الثمين لشاه ولي الله الدهلوي
    en: al-Durr al-Thamin li-Shah Wali Allah al-Dihlawi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: idah
      at: 1/445
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-jamil-fi-bayan-sawa-al-sabil
  name:
    ar: القول الجميل في بيان سواء السبيل
    en: al-Qawl al-Jamil fi Bayan Sawa al-Sabil
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: idah
      at: 2/248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-khabir
  name:
    ar: فتح الخبير بما لا بد من حفظه في علم التفسير
    en: Fath al-Khabir bi-Ma La Budda min Hifzihi fi Ilm al-Tafsir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 1/272
      for:
        - author
  review:
    status: model-labelled

- id: al-itiqad-al-sahih-shah-wali-allah
  name:
    ar: الاعتقاد الصحيح لشاه ولي الله الدهلوي
    en: al-I'tiqad al-Sahih li-Shah Wali Allah al-Dihlawi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: idah
      at: 1/98
      for:
        - name
        - author
  review:
    status: model-labelled
