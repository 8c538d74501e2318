- id: al-ghayth-al-hami
  name:
    ar: الغيث الهامع شرح جمع الجوامع
    en: al-Ghayth al-Hami
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - الغيث الهامع
  editions:
    - shamela: 14252
      editor: محمد تامر حجازي
      publisher: دار الكتب العلمية
      year: 1425/2004
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  ids:
    openiti: 0826IbnCiraqi.GhaythHamic
  sources:
    - work: kashf
      at: 1/595
      for:
        - author
  review:
    status: model-labelled

- id: al-mudallisin-wali-al-din-al-iraqi
  name:
    ar: المدلسين
    en: al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1176
      editor: رفعت فوزي عبد المطلب ونافذ حسين حماد
      publisher: دار الوفاء
      year: 1415/1995
  ids:
    openiti: 0826IbnCiraqi.Mudallisin
  sources:
    - work: hadiyya
      at: 1/123
      for:
        - author
    - work: kahhala
      at: 1/270
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-fatawi
  name:
    ar: تحرير الفتاوي على التنبيه والمنهاج والحاوي
    en: Tahrir al-Fatawi
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 127671
      editor: عبد الرحمن فهمي محمد الزواوي
      publisher: دار المنهاج
      place: جدة
      year: 1432/2011
      volumes: 3
  relations:
    gloss-on:
      - al-tanbih-al-shirazi
      - minhaj-al-talibin
  ids:
    openiti: 0826IbnCiraqi.TahrirFatawa
  sources:
    - work: hadiyya
      at: 1/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-tahsil
  name:
    ar: تحفة التحصيل في ذكر رواة المراسيل
    en: Tuhfat al-Tahsil
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تحفة التحصيل
  editions:
    - shamela: 5838
      editor: عبد الله نوارة
      publisher: مكتبة الرشد
      place: الرياض
  ids:
    openiti: 0826IbnCiraqi.TuhfatTahsil
  sources:
    - work: kashf
      at: 1/364
      for:
        - author
    - work: hadiyya
      at: 1/123
      for:
        - author
  review:
    status: model-labelled

- id: dhayl-ibn-al-iraqi-ala-al-ibar
  name:
    ar: ذيل ابن العراقي على العبر
    en: Dhayl Ibn al-Iraqi ala al-Ibar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 112
      editor: صالح مهدي عباس
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1409/1989
      volumes: 3
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  sources:
    - work: shamela
      at: "112"
      for:
        - author
  review:
    status: model-labelled

- id: al-mustafad-min-mubhamat-al-matn-wa-al-isnad
  name:
    ar: المستفاد من مبهمات المتن والإسناد
    en: al-Mustafad min Mubhamat al-Matn wa-l-Isnad
    translit: al-Mustafād min mubhamāt al-matn wa-al-isnād
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 0826IbnCiraqi.Mustafad
  sources:
    - work: openiti
      at: 0826IbnCiraqi.Mustafad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-sadr-bi-dhikr-laylat-al-qadr
  name:
    ar: شرح الصدر بذكر ليلة القدر
    en: Sharh al-Sadr bi-Dhikr Laylat al-Qadr
    translit: Sharḥ al-ṣadr bi-dhikr Laylat al-Qadr
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0826IbnCiraqi.SharhSadr
  sources:
    - work: openiti
      at: 0826IbnCiraqi.SharhSadr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-kashif-li-wali-al-din-al-iraqi
  name:
    ar: ذيل الكاشف لولي الدين العراقي
    en: Dhayl al-Kashif li-Wali al-Din al-Iraqi
  genres:
    - hadith-sciences
  prominence: 2
  relations:
    continuation-of:
      - al-kashif-al-dhahabi
  sources:
    - work: tdv
      at: ibnul-iraki
      for:
        - name
        - author
    - work: fihrist
      at: work_1911
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-warid-bi-tarjamat-al-walid
  name:
    ar: تحفة الوارد بترجمة الوالد
    en: Tuhfat al-Warid bi-Tarjamat al-Walid
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/123
      for:
        - name
        - author
    - work: kashf
      at: 1/376
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-khayl-wa-ma-fiha-min-al-khayr-wa-l-nayl
  name:
    ar: فضل الخيل وما فيها من الخير والنيل
    en: Fadl al-Khayl wa-Ma fiha min al-Khayr wa-l-Nayl
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/123
      for:
        - name
        - author
    - work: kashf
      at: 2/1279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muin-ala-fahm-urjuzat-ibn-al-yasamin
  name:
    ar: المعين على فهم أرجوزة ابن الياسمين
    en: al-Mu'in ala Fahm Urjuzat Ibn al-Yasamin
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/123
      for:
        - name
        - author
  review:
    status: model-labelled
