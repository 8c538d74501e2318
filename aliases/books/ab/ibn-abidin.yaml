- id: radd-al-muhtar
  name:
    ar: رد المحتار على الدر المختار
    en: Radd al-Muhtar
    translit: Radd al-muḥtār ʻalá al-Durr al-mukhtār
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - رد المحتار
    popular-name:
      - حاشية ابن عابدين
      - فتاوى شامي
      - الفتاوى الشامية
      - حاشية رد المحتار
    english-gloss:
      - The Answer to the Perplexed
      - Guiding the Baffled
  translations:
    - language: ur
      title: فتاویٰ شامی
    - language: tr
      title: Reddü'l-Muhtar
  editions:
    - shamela: 21613
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1386/1966
      volumes: 6
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1272
      volumes: 5
  relations:
    gloss-on:
      - al-durr-al-mukhtar
  ids:
    openiti: 1252IbnCabidinDimashqi.RaddMukhtar
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-uqud-rasm-al-mufti
  name:
    ar: شرح عقود رسم المفتي
    en: Sharh Uqud Rasm al-Mufti
    translit: Sharḥ ʻUqūd rasm al-muftī
  genres:
    - hanafi-fiqh
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - عقود رسم المفتي
      - رسم المفتي
    full-title:
      - شرح المنظومة المسماة بعقود رسم المفتي
  editions:
    - shamela: 1606
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 2/114
      for:
        - author
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: tanqih-al-fatawa-al-hamidiyya
  name:
    ar: العقود الدرية في تنقيح الفتاوى الحامدية
    en: al-Uqud al-Durriyya fi Tanqih al-Fatawa al-Hamidiyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - تنقيح الفتاوى الحامدية
  editions:
    - shamela: 21687
      publisher: دار المعرفة
      volumes: 2
  ids:
    openiti: 1252IbnCabidinDimashqi.TanqihFatawa
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: kahhala
      at: 9/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmuat-rasail-ibn-abidin
  name:
    ar: مجموعة رسائل ابن عابدين
    en: Majmu'at Rasa'il Ibn Abidin
    translit: Majmūʻat rasāʼil Ibn ʻĀbidīn
  genres:
    - hanafi-fiqh
    - compendia
  prominence: 3
  aliases:
    short-title:
      - رسائل ابن عابدين
  editions:
    - shamela: 1610
      place: إسطنبول
  review:
    status: model-labelled

- id: nashr-al-arf
  name:
    ar: نشر العرف في بناء بعض الأحكام على العرف
    en: Nashr al-Arf
  genres:
    - usul-al-fiqh
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - نشر العرف
  editions:
    - shamela: 1631
      place: إسطنبول
      year: 1325/1907
  relations:
    part-of:
      - majmuat-rasail-ibn-abidin
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rahiq-al-makhtum-ibn-abidin
  name:
    ar: الرحيق المختوم شرح قلائد المنظوم
    en: al-Rahiq al-Makhtum Sharh Qala'id al-Manzum
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 1635
      place: إسطنبول
      year: 1325/1907
  relations:
    commentary-on:
      - qalaid-al-manzum
  sources:
    - work: idah
      at: 1/552
      for:
        - name
        - author
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajwiba-muhaqqaqa-an-asila-mufarraqa
  name:
    ar: أجوبة محققة عن أسئلة مفرقة
    en: Ajwiba Muhaqqaqa an As'ila Mufarraqa
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 36573
      place: إسطنبول
      year: 1325/1907
  ids:
    openiti: 1252IbnCabidinDimashqi.AjwibaMuhaqqaqa
  sources:
    - work: idah
      at: 1/28
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-dhaki-al-nabih
  name:
    ar: إتحاف الذكي النبيه بجواب ما يقول الفقيه
    en: Ithaf al-Dhaki al-Nabih
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1617
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/18
      for:
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijabat-al-ghawth
  name:
    ar: إجابة الغوث ببيان حال النقباء والنجباء والأبدال والأوتاد والغوث
    en: Ijabat al-Ghawth
  genres:
    - sufism
  prominence: 1
  editions:
    - shamela: 1636
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/25
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-alam-bi-ahkam-al-iqrar-al-amm
  name:
    ar: إعلام الأعلام بأحكام الإقرار العام
    en: I'lam al-A'lam bi-Ahkam al-Iqrar al-Amm
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1630
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/100
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-wadiha-al-jaliyya
  name:
    ar: الأقوال الواضحة الجلية في تحرير مسألة نقض القسمة ومسألة الدرجة الجعلية
    en: al-Aqwal al-Wadiha al-Jaliyya
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1623
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/114
      for:
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-an-akhdh-al-ujra-ala-al-hadana
  name:
    ar: الإبانة عن أخذ الأجرة على الحضانة
    en: al-Ibana an Akhdh al-Ujra ala al-Hadana
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1618
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/7
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uqud-al-durriyya-fi-qawl-al-waqif
  name:
    ar: العقود الدرية في قول الواقف على الفريضة الشرعية
    en: al-Uqud al-Durriyya fi Qawl al-Waqif
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1624
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 2/114
      for:
        - name
        - author
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilm-al-zahir-fi-naf-al-nasab-al-tahir
  name:
    ar: العلم الظاهر في نفع النسب الطاهر
    en: al-Ilm al-Zahir fi Naf al-Nasab al-Tahir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1605
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 2/118
      for:
        - author
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-ajiba
  name:
    ar: الفوائد العجيبة في إعراب الكلمات الغريبة
    en: al-Fawa'id al-Ajiba
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 7000
      editor: حاتم صالح الضامن
      publisher: دار الرائد العربي
      place: بيروت
      year: 1410/1990
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
    - shamela: 1638
      place: إسطنبول
      year: 1325/1907
  ids:
    openiti: 1252IbnCabidinDimashqi.FawaidCajiba
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-mukhassasa
  name:
    ar: الفوائد المخصصة بأحكام كي الحمصة
    en: al-Fawa'id al-Mukhassasa
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1607
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 2/210
      for:
        - name
        - author
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: bughyat-al-nasik-fi-adiyat-al-manasik
  name:
    ar: بغية الناسك في أدعية المناسك
    en: Bughyat al-Nasik fi Ad'iyat al-Manasik
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1639
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: shamela
      at: "1639"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahbir-al-tahrir
  name:
    ar: تحبير التحرير في إبطال القضا بالفسخ بالغبن الفاحش بلا تغرير
    en: Tahbir al-Tahrir
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1628
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/229
      for:
        - author
    - work: hadiyya
      at: 2/367
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-ibara
  name:
    ar: تحرير العبارة فيمن هو أحق بالإجارة
    en: Tahrir al-Ibara
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1632
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/232
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-nuqul
  name:
    ar: تحرير النقول في نفقة الفروع والأصول
    en: Tahrir al-Nuqul
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1619
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ruqud-ala-masail-al-nuqud
  name:
    ar: تنبيه الرقود على مسائل النقود
    en: Tanbih al-Ruqud ala Masa'il al-Nuqud
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 1627
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/325
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ghafil-wa-al-wasnan
  name:
    ar: تنبيه الغافل والوسنان على أحكام هلال رمضان
    en: Tanbih al-Ghafil wa-l-Wasnan
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1616
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - author
      says:
        name: تنبيه الغافل الوسنان في احكام هلال رمضان
  review:
    status: model-labelled

- id: tanbih-al-wulat-wa-al-hukkam
  name:
    ar: تنبيه الولاة والحكام على أحكام شاتم خير الأنام أو أحد أصحابه الكرام
    en: Tanbih al-Wulat wa-l-Hukkam
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 1622
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: shamela
      at: "1622"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-dhawi-al-afham-ala-ahkam-al-tabligh
  name:
    ar: تنبيه ذوي الأفهام على أحكام التبليغ خلف الإمام
    en: Tanbih Dhawi al-Afham ala Ahkam al-Tabligh
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1612
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/325
      for:
        - author
    - work: hadiyya
      at: 2/367
      for:
        - author
  review:
    status: model-labelled

- id: tanbih-dhawi-al-afham-ala-butlan-al-hukm
  name:
    ar: تنبيه ذوي الأفهام على بطلان الحكم بنقض الدعوى بعد الإبراء العام
    en: Tanbih Dhawi al-Afham ala Butlan al-Hukm
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1629
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/324
      for:
        - name
        - author
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ishtibah-an-ibarat-al-ashbah
  name:
    ar: رفع الاشتباه عن عبارة الأشباه
    en: Raf al-Ishtibah an Ibarat al-Ashbah
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 1621
      place: إسطنبول
      year: 1325/1907
  relations:
    study-of:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: idah
      at: 1/576
      for:
        - name
        - author
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-intiqad-wa-daf-al-itirad
  name:
    ar: رفع الانتقاض ودفع الاعتراض على قولهم الأيمان مبنية على الألفاظ لا على الأغراض
    en: Raf al-Intiqad wa-Daf al-I'tirad
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1620
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/577
      for:
        - author
      says:
        name: رفع الانتقاض ودفع الاعتراض في قولهم الايمان مبنية على الالفاظ لا على الاغراض
    - work: hadiyya
      at: 2/368
      for:
        - author
      says:
        name: رفع الانتقاض ودفع الاعتراض في قولهم الايمان مبنية على الألفاظ لا على الأغراض
  review:
    status: model-labelled

- id: raf-al-taraddud
  name:
    ar: رفع التردد في عقد الأصابع عند التشهد
    en: Raf al-Taraddud
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1609
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 1/577
      for:
        - name
        - author
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sall-al-husam-al-hindi
  name:
    ar: سل الحسام الهندي لنصرة مولانا خالد النقشبندي
    en: Sall al-Husam al-Hindi
  genres:
    - sufism
  prominence: 1
  editions:
    - shamela: 1637
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: kahhala
      at: 9/77
      for:
        - author
  review:
    status: model-labelled

- id: shifa-al-alil-wa-ball-al-ghalil
  name:
    ar: شفاء العليل وبل الغليل في حكم الوصية بالختمات والتهاليل
    en: Shifa al-Alil wa-Ball al-Ghalil
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1614
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-bayan-fi-anna-waqf-al-ithnayn
  name:
    ar: غاية البيان في أن وقف الاثنين على أنفسهما وقف لا وقفان
    en: Ghayat al-Bayan fi anna Waqf al-Ithnayn
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1626
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 2/138
      for:
        - author
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-matlab-fi-ishtirat-al-waqif
  name:
    ar: غاية المطلب في اشتراط الواقف عود النصيب إلى أهل الدرجة الأقرب فالأقرب
    en: Ghayat al-Matlab fi Ishtirat al-Waqif
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1625
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: manahil-al-surur
  name:
    ar: مناهل السرور لمبتغي الحساب بالكسور
    en: Manahil al-Surur
  genres:
    - exact-sciences
  prominence: 1
  editions:
    - shamela: 1634
      place: إسطنبول
      year: 1325/1907
  sources:
    - work: idah
      at: 2/564
      for:
        - name
        - author
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhal-al-waridin
  name:
    ar: منهل الواردين من بحار الفيض على ذخر المتأهلين في مسائل الحيض
    en: Manhal al-Waridin
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 1608
      place: إسطنبول
      year: 1325/1907
  relations:
    commentary-on:
      - dhukhr-al-mutaahhilin
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-laali
  name:
    ar: عقود اللآلي في الأسانيد العوالي
    en: Uqud al-La'ali fi al-Asanid al-Awali
    translit: ʻUqūd al-laʼālī fī al-asānīd al-ʻawālī
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: kahhala
      at: 9/77
      for:
        - name
        - author
    - work: tdv
      at: ibn-abidin-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-khaliq
  name:
    ar: منحة الخالق على البحر الرائق
    en: Minhat al-Khaliq ala al-Bahr al-Ra'iq
    translit: Minḥat al-Khāliq ʻalá al-Baḥr al-rāʼiq
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-bahr-al-raiq
  ids:
    openiti: 1252IbnCabidinDimashqi.MinhatKhaliq
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: idah
      at: 2/578
      for:
        - name
        - author
    - work: tdv
      at: ibn-abidin-muhammed-emin
      for:
        - name
        - author
    - work: openiti
      at: 1252IbnCabidinDimashqi.MinhatKhaliq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nawazir-ala-al-ashbah-wa-al-nazair
  name:
    ar: نزهة النواظر على الأشباه والنظائر
    en: Nuzhat al-Nawazir ala al-Ashbah wa-l-Naza'ir
    translit: Nuzhat al-nawāẓir ʻalá al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
  prominence: 2
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  ids:
    openiti: 1252IbnCabidinDimashqi.NuzhatNawazir
  sources:
    - work: openiti
      at: 1252IbnCabidinDimashqi.NuzhatNawazir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-anzar-amma-awradahu-al-halabi
  name:
    ar: رفع الأنظار عما أورده الحلبي على الدر المختار
    en: Raf al-Anzar amma Awradahu al-Halabi ala al-Durr al-Mukhtar
    translit: Rafʻ al-anẓār ʻammā awradahu al-Ḥalabī ʻalá al-Durr al-mukhtār
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: idah
      at: 1/577
      for:
        - author
      says:
        name: رفع الانظار فيما اورده الحلبي على الدر المختار
  review:
    status: model-labelled

- id: al-durar-al-mudiyya
  name:
    ar: الدرر المضية في شرح نظم الأبحر الشعرية
    en: al-Durar al-Mudiyya fi Sharh Nazm al-Abhur al-Shi'riyya
    translit: al-Durar al-muḍīyah fī sharḥ naẓm al-abḥur al-shiʻrīyah
  genres:
    - prosody
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: idah
      at: 1/469
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-rabb-al-arbab-ala-lubb-al-albab
  name:
    ar: فتح رب الأرباب على لب الألباب
    en: Fath Rabb al-Arbab ala Lubb al-Albab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: idah
      at: 2/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasamat-al-ashar-ala-ifadat-al-anwar
  name:
    ar: نسمات الأسحار على إفاضة الأنوار
    en: Nasamat al-Ashar ala Ifadat al-Anwar
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - نسمات الأسحار
  relations:
    gloss-on:
      - ifadat-al-anwar
  sources:
    - work: hadiyya
      at: 2/368
      for:
        - name
        - author
    - work: idah
      at: 2/644
      for:
        - name
        - author
  review:
    status: model-labelled
