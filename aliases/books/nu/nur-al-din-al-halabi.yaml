- id: al-sira-al-halabiyya
  name:
    ar: السيرة الحلبية
    en: al-Sira al-Halabiyya
    translit: al-Sīrah al-Ḥalabīyah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - إنسان العيون
    full-title:
      - إنسان العيون في سيرة الأمين المأمون
  translations:
    - language: ur
      title: سیرت حلبیہ
  editions:
    - shamela: 9873
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427
      volumes: 3
  ids:
    openiti: 1044IbnBurhanDinHalabi.SiraHalabiyya
  sources:
    - work: kashf
      at: 1/180
      for:
        - author
    - work: hadiyya
      at: 1/755
      for:
        - author
    - work: kahhala
      at: 7/3
      for:
        - author
    - work: fihrist
      at: work_1966
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasiha-al-alawiyya
  name:
    ar: النصيحة العلوية في بيان حسن طريقة السادة الأحمدية
    en: al-Nasiha al-Alawiyya fi Bayan Husn Tariqat al-Sada al-Ahmadiyya
    translit: al-Naṣīḥah al-ʻAlawīyah fī bayān ḥusn ṭarīqat al-sādah al-Aḥmadīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - author
      says:
        name: النصيحة العلوية في بيان حسن الطريقة الأحمدية
    - work: idah
      at: 2/654
      for:
        - author
      says:
        name: النصيحة العلوية في بيان حسن الطريقة الاحمدية
    - work: kahhala
      at: 7/3
      for:
        - name
        - author
    - work: tdv
      at: halebi-nureddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-uqud-al-alawiyya
  name:
    ar: فرائد العقود العلوية في حل ألفاظ شرح الأزهرية
    en: Fara'id al-Uqud al-Alawiyya fi Hall Alfaz Sharh al-Azhariyya
    translit: Farāʼid al-ʻuqūd al-ʻAlawīyah fī ḥall alfāẓ Sharḥ al-Azharīyah
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-azhariyya
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - author
    - work: kahhala
      at: 7/3
      for:
        - name
        - author
    - work: tdv
      at: halebi-nureddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-marjan
  name:
    ar: عقد المرجان فيما يتعلق بالجان
    en: Iqd al-Marjan fima Yata'allaqu bi-l-Jann
    translit: ʻIqd al-marjān fīmā yataʻallaqu bi-al-jānn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 2/111
      for:
        - name
        - author
    - work: tdv
      at: halebi-nureddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-muzhir
  name:
    ar: زهر المزهر
    en: Zahr al-Muzhir
    translit: Zahr al-Muzhir
  genres:
    - philology
  prominence: 2
  relations:
    abridgement-of:
      - al-muzhir
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 1/619
      for:
        - name
        - author
    - work: kahhala
      at: 7/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ihsan
  name:
    ar: غاية الإحسان بوصف من لقيته من أبناء الزمان
    en: Ghayat al-Ihsan bi-Wasf Man Laqituhu min Abna al-Zaman
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - author
    - work: idah
      at: 2/136
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-nasik-bi-ahkam-al-manasik
  name:
    ar: إعلام الناسك بأحكام المناسك
    en: I'lam al-Nasik bi-Ahkam al-Manasik
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 1/104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-saniyya-fi-sharh-al-ajurrumiyya-nur-al-din-al-halabi
  name:
    ar: التحفة السنية في شرح الآجرومية لنور الدين الحلبي
    en: al-Tuhfa al-Saniyya fi Sharh al-Ajurrumiyya li-Nur al-Din al-Halabi
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 1/251
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-azhar-li-ma-tafarraqa-min-mulah-al-shaykh-al-akbar
  name:
    ar: الجامع الأزهر لما تفرق من ملح الشيخ الأكبر
    en: al-Jami al-Azhar li-Ma Tafarraqa min Mulah al-Shaykh al-Akbar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 1/350
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-tabyin
  name:
    ar: حسن التبيين لما وقع في معراج الشيخ نجم الدين
    en: Husn al-Tabyin li-Ma Waqa'a fi Mi'raj al-Shaykh Najm al-Din
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 1/403
      for:
        - name
        - author
  review:
    status: model-labelled

- id: subabat-al-sababa-fi-mukhtasar-diwan-al-sababa
  name:
    ar: صبابة الصبابة في مختصر ديوان الصبابة
    en: Subabat al-Sababa fi Mukhtasar Diwan al-Sababa
  genres:
    - literature
  prominence: 1
  relations:
    abridgement-of:
      - diwan-al-sababa
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 2/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fajr-al-munir-bi-mawlid-al-bashir-al-nadhir
  name:
    ar: الفجر المنير بمولد البشير النذير
    en: al-Fajr al-Munir bi-Mawlid al-Bashir al-Nadhir
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 2/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahasin-al-saniyya-min-al-risala-al-qushayriyya
  name:
    ar: المحاسن السنية من الرسالة القشيرية
    en: al-Mahasin al-Saniyya min al-Risala al-Qushayriyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - author
      says:
        name: المحاسن السنية في الرسالة القشيرية
    - work: idah
      at: 2/440
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matali-al-budur-fi-al-jam-bayna-al-qatr-wa-l-shudhur
  name:
    ar: مطالع البدور في الجمع بين القطر والشذور
    en: Matali al-Budur fi al-Jam bayna al-Qatr wa-l-Shudhur
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 2/497
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafa-li-sharh-shamail-al-mustafa
  name:
    ar: الوفا لشرح شمائل المصطفى
    en: al-Wafa li-Sharh Shama'il al-Mustafa
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 2/713
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lataif-min-awarif-al-maarif
  name:
    ar: اللطائف من عوارف المعارف
    en: al-Lata'if min Awarif al-Ma'arif
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - author
    - work: idah
      at: 2/405
      for:
        - name
        - author
  review:
    status: model-labelled
