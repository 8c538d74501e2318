- id: taj-al-tarajim
  name:
    ar: تاج التراجم في طبقات الحنفية
    en: Taj al-Tarajim
    translit: Tāj al-tarājim fī ṭabaqāt al-Ḥanafīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - تاج التراجم
    english-gloss:
      - The Crown of Biographies
  translations:
    - language: de
      title: Die Krone der Lebensbeschreibungen
  editions:
    - shamela: 10925
      editor: محمد خير رمضان يوسف
      publisher: دار القلم
      place: دمشق
      year: 1413/1992
  ids:
    openiti: 0879IbnQutlubugha.TajTarajim
  sources:
    - work: kashf
      at: 1/269
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
    - work: kahhala
      at: 8/111
      for:
        - author
    - work: zirikli
      at: ابن قطلوبغا
      for:
        - author
  review:
    status: model-labelled

- id: al-tashih-wa-al-tarjih
  name:
    ar: التصحيح والترجيح على مختصر القدوري
    en: al-Tashih wa-l-Tarjih
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - التصحيح والترجيح
    popular-name:
      - تصحيح القدوري
  editions:
    - shamela: 985
      editor: ضياء يونس
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2003
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  sources:
    - work: hadiyya
      at: 1/830
      for:
        - author
  review:
    status: model-labelled

- id: awali-al-layth-ibn-sad
  name:
    ar: عوالي الليث بن سعد
    en: Awali al-Layth ibn Sa'd
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 5676
      editor: عبد الكريم بكر الموصلي النعيمي
      publisher: مكتبة دار الوفاء
      place: جدة
      year: 1408/1987
  disagreements:
    - about: author
      shamela: 5676
      reason: The catalogue files it under al-Layth ibn Sa'd, but it is the work of Ibn Qutlubugha.
  review:
    status: model-labelled

- id: ahkam-al-salat-ala-al-janaza-fi-al-masjid
  name:
    ar: أحكام الصلاة على الجنازة في المسجد
    en: Ahkam al-Salat ala al-Janaza fi al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96848
      editor: أبو المنذر المنياوي
  ids:
    openiti: 0879IbnQutlubugha.AhkamSalatCalaJanaza
  sources:
    - work: openiti
      at: 0879IbnQutlubugha.AhkamSalatCalaJanaza
      for:
        - author
    - work: shamela
      at: "96848"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-wa-al-ikhbar
  name:
    ar: التعريف والإخبار بتخريج أحاديث الاختيار
    en: al-Ta'rif wa-l-Ikhbar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30086
      editor: أبو مالك جهاد بن سيد المرشدي
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1433/2012
      volumes: 4
  relations:
    study-of:
      - al-ikhtiyar-li-talil-al-mukhtar
  sources:
    - work: shamela
      at: "30086"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thiqat-mimman-lam-yaqa-fi-al-kutub-al-sitta
  name:
    ar: الثقات ممن لم يقع في الكتب الستة
    en: al-Thiqat mimman lam Yaqa fi al-Kutub al-Sitta
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 96165
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 1432/2011
      volumes: 9
  ids:
    openiti: 0879IbnQutlubugha.Thiqat
  sources:
    - work: shamela
      at: "96165"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-aqwal-fi-sawm-al-sitt-min-shawwal
  name:
    ar: تحرير الأقوال في صوم الست من شوال
    en: Tahrir al-Aqwal fi Sawm al-Sitt min Shawwal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17850
      editor: عبد الستار أبو غدة
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0879IbnQutlubugha.TahrirAqwal
  sources:
    - work: openiti
      at: 0879IbnQutlubugha.TahrirAqwal
      for:
        - author
    - work: shamela
      at: "17850"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-afkar-sharh-mukhtasar-al-manar
  name:
    ar: خلاصة الأفكار شرح مختصر المنار
    en: Khulasat al-Afkar Sharh Mukhtasar al-Manar
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 124365
      editor: حافظ ثناء الله الزاهدي
      publisher: دار ابن حزم
      year: 1424/2003
  relations:
    commentary-on:
      - mukhtasar-al-manar-li-ibn-habib
  ids:
    openiti: 0879IbnQutlubugha.KhulasatAfkar
  sources:
    - work: hadiyya
      at: 1/831
      for:
        - author
  review:
    status: model-labelled

- id: raf-al-ishtibah-min-masail-al-miyah
  name:
    ar: رفع الاشتباه من مسائل المياه
    en: Raf al-Ishtibah min Masa'il al-Miyah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96853
      editor: أبو المنذر المنياوي
  ids:
    openiti: 0879IbnQutlubugha.RafcIshtibah
  sources:
    - work: kashf
      at: 1/909
      for:
        - author
    - work: hadiyya
      at: 1/830
      for:
        - author
  review:
    status: model-labelled

- id: majmuat-rasail-al-allama-qasim-ibn-qutlubugha
  name:
    ar: مجموعة رسائل العلامة قاسم بن قطلوبغا
    en: Majmu'at Rasa'il al-Allama Qasim ibn Qutlubugha
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 16817
  review:
    status: model-labelled

- id: musnad-uqba-ibn-amir
  name:
    ar: مسند عقبة بن عامر
    en: Musnad Uqba ibn Amir
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30774
  ids:
    openiti: 0879IbnQutlubugha.MusnadCuqba
  sources:
    - work: openiti
      at: 0879IbnQutlubugha.MusnadCuqba
      for:
        - author
    - work: shamela
      at: "30774"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-li-ibn-qutlubugha
  name:
    ar: غريب القرآن لابن قطلوبغا
    en: Gharib al-Qur'an li-Ibn Qutlubugha
    translit: Gharīb al-Qurʼān li-Ibn Quṭlūbughā
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0879IbnQutlubugha.GharibQuran
  sources:
    - work: zirikli
      at: ابن قطلوبغا
      for:
        - name
        - author
    - work: tdv
      at: ibn-kutluboga
      for:
        - name
        - author
    - work: openiti
      at: 0879IbnQutlubugha.GharibQuran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-almai
  name:
    ar: منية الألمعي فيما فات من تخريج أحاديث الهداية للزيلعي
    en: Munyat al-Alma'i fima Fata min Takhrij Ahadith al-Hidaya li-l-Zayla'i
    translit: Munyat al-almaʻī fīmā fāta min takhrīj aḥādīth al-Hidāyah lil-Zaylaʻī
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: kashf
      at: 2/1885
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
    - work: tdv
      at: ibn-kutluboga
      for:
        - name
        - author
  review:
    status: model-labelled

- id: radd-al-qawl-al-khaib
  name:
    ar: رد القول الخائب في القضاء على الغائب
    en: Radd al-Qawl al-Kha'ib fi al-Qada ala al-Gha'ib
    translit: Radd al-qawl al-khāʼib fī al-qaḍāʼ ʻalá al-ghāʼib
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/837
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
    - work: tdv
      at: ibn-kutluboga
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-an-itiradat-ibn-abi-shayba
  name:
    ar: الأجوبة عن اعتراضات ابن أبي شيبة على أبي حنيفة
    en: al-Ajwiba an I'tiradat Ibn Abi Shayba ala Abi Hanifa
    translit: al-Ajwibah ʻan iʻtirāḍāt Ibn Abī Shaybah ʻalá Abī Ḥanīfah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-julla
  name:
    ar: الفوائد الجلة في مسألة اشتباه القبلة
    en: al-Fawa'id al-Julla fi Mas'alat Ishtibah al-Qibla
    translit: al-Fawāʼid al-jullah fī masʼalat ishtibāh al-qiblah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1296
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-muttaba
  name:
    ar: القول المتبع في أحكام الكنائس والبيع
    en: al-Qawl al-Muttaba fi Ahkam al-Kana'is wa-l-Biya
    translit: al-Qawl al-muttabaʻ fī aḥkām al-kanāʼis wa-al-biyaʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1364
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asl-fi-bayan-al-fasl-wa-al-wasl
  name:
    ar: الأصل في بيان الفصل والوصل
    en: al-Asl fi Bayan al-Fasl wa-l-Wasl
    translit: al-Aṣl fī bayān al-faṣl wa-al-waṣl
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-al-madarrat
  name:
    ar: دفع المضرات عن الأوقاف والخيرات
    en: Daf al-Madarrat an al-Awqaf wa-l-Khayrat
    translit: Dafʻ al-maḍarrāt ʻan al-awqāf wa-al-khayrāt
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/757
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - author
  review:
    status: model-labelled

- id: al-najadat-fi-bayan-al-sahw
  name:
    ar: النجدات في بيان السهو في السجدات
    en: al-Najadat fi Bayan al-Sahw fi al-Sajadat
    translit: al-Najadāt fī bayān al-sahw fī al-sajadāt
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1930
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-usus-fi-kayfiyyat-al-julus
  name:
    ar: الأسوس في كيفية الجلوس
    en: al-Usus fi Kayfiyyat al-Julus
    translit: al-Usūs fī kayfīyat al-julūs
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/91
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-rawa-an-abihi
  name:
    ar: من روى عن أبيه عن جده
    en: Man Rawa an Abihi an Jaddihi
    translit: Man rawá ʻan abīhi ʻan jaddihi
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1464
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - author
  review:
    status: model-labelled

- id: mujabat-al-ahkam
  name:
    ar: موجبات الأحكام
    en: Mujabat al-Ahkam
    translit: Mūjabāt al-aḥkām
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1898
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-ahya
  name:
    ar: إتحاف الأحياء بما فات من تخريج أحاديث الإحياء
    en: Ithaf al-Ahya bi-ma Fata min Takhrij Ahadith al-Ihya
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
    - work: idah
      at: 1/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihtimam-al-kulli-bi-islah-thiqat-al-ijli
  name:
    ar: الاهتمام الكلي بإصلاح ثقات العجلي
    en: al-Ihtimam al-Kulli bi-Islah Thiqat al-Ijli
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
    - work: idah
      at: 1/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-rashid
  name:
    ar: بغية الراشد في تخريج أحاديث شرح العقائد
    en: Bughyat al-Rashid fi Takhrij Ahadith Sharh al-Aqa'id
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
    - work: idah
      at: 1/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-qaim-fi-bayan-hukm-al-hakim
  name:
    ar: القول القائم في بيان حكم الحاكم
    en: al-Qawl al-Qa'im fi Bayan Hukm al-Hakim
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
    - work: idah
      at: 2/251
      for:
        - name
        - author
  review:
    status: model-labelled
