- id: talbis-iblis
  name:
    ar: تلبيس إبليس
    en: Talbis Iblis
    translit: Talbīs Iblīs
  genres:
    - piety
    - sects
  prominence: 4
  aliases:
    english-title:
      - The Devil's Deceptions
      - The Devil's Delusion
    english-gloss:
      - The Deception of Satan
  translations:
    - language: id
      title: Perangkap Setan
    - language: tr
      title: Şeytanın Hileleri
    - language: fr
      title: Les Ruses de Satan
  editions:
    - shamela: 11438
      publisher: دار الفكر
      place: بيروت
      year: 1421/2001
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 11302
      editor: المزيد والسحيباني
    - shamela: 30085
      editor: خير الدين علي
    - shamela: 11407
      publisher: دار المنهاج
    - shamela: 11408
      publisher: دار الكتاب العربي
    - shamela: 11405
      publisher: إدارة الطباعة المنيرية
  ids:
    openiti: 0597IbnJawzi.TalbisIblis
  sources:
    - work: kashf
      at: 1/471
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sayd-al-khatir
  name:
    ar: صيد الخاطر
    en: Sayd al-Khatir
    translit: Ṣayd al-khāṭir
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - Captured Thoughts
    english-gloss:
      - The Hunt for Fleeting Thoughts
      - Quarry of the Mind
  translations:
    - language: fr
      title: Les Pensées précieuses
  editions:
    - shamela: 12028
      editor: حسن المساحي سويدان
      publisher: دار القلم
      place: دمشق
  ids:
    openiti: 0597IbnJawzi.SaydKhatir
  sources:
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-masir
  name:
    ar: زاد المسير في علم التفسير
    en: Zad al-Masir
    translit: Zād al-masīr fī ʻilm al-tafsīr
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - زاد المسير
    popular-name:
      - تفسير ابن الجوزي
    english-gloss:
      - Provisions for the Journey in the Science of Exegesis
  editions:
    - shamela: 23619
      editor: عبد الرزاق المهدي
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1422
  ids:
    openiti: 0597IbnJawzi.ZadMasir
  sources:
    - work: kashf
      at: 2/947
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
    - work: kahhala
      at: 3/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntazam
  name:
    ar: المنتظم في تاريخ الملوك والأمم
    en: al-Muntazam
    translit: al-Muntaẓam fī tārīkh al-mulūk wa-al-umam
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - المنتظم
    english-gloss:
      - The Well-Ordered History of Kings and Nations
  editions:
    - shamela: 12406
      editor: محمد عبد القادر عطا ومصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1412/1992
      volumes: 19
  ids:
    openiti: 0597IbnJawzi.Muntazam
  sources:
    - work: kashf
      at: 2/1850
      for:
        - author
    - work: hadiyya
      at: 1/523
      for:
        - author
    - work: kahhala
      at: 5/157
      for:
        - author
  review:
    status: model-labelled

- id: sifat-al-safwa
  name:
    ar: صفة الصفوة
    en: Sifat al-Safwa
    translit: Ṣifat al-ṣafwah
  genres:
    - biography
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Characteristics of the Elite
      - The Description of the Elect
  editions:
    - shamela: 12031
      editor: أحمد بن علي
      publisher: دار الحديث
      place: القاهرة
      year: 1421/2000
      volumes: 2
  relations:
    abridgement-of:
      - hilyat-al-awliya
  ids:
    openiti: 0597IbnJawzi.SifatSafwa
  sources:
    - work: kashf
      at: 2/1080
      for:
        - author
  review:
    status: model-labelled

- id: al-mawduat-ibn-al-jawzi
  name:
    ar: الموضوعات
    en: al-Mawdu'at
    translit: al-Mawḍūʻāt
  genres:
    - takhrij
  prominence: 3
  editions:
    - shamela: 882
      editor: عبد الرحمن محمد عثمان
      publisher: المكتبة السلفية
      place: المدينة المنورة
  ids:
    openiti: 0597IbnJawzi.Mawducat
  sources:
    - work: kahhala
      at: 3/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilal-al-mutanahiya
  name:
    ar: العلل المتناهية في الأحاديث الواهية
    en: al-Ilal al-Mutanahiya
    translit: al-ʻIlal al-mutanāhiyah fī al-aḥādīth al-wāhiyah
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل المتناهية
  editions:
    - shamela: 7351
      editor: إرشاد الحق الأثري
      publisher: إدارة العلوم الأثرية
      place: فيصل آباد
      year: 1401/1981
      volumes: 2
  ids:
    openiti: 0597IbnJawzi.CilalMutanahiyya
  sources:
    - work: kashf
      at: 2/1160
      for:
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-ahmad
  name:
    ar: مناقب الإمام أحمد
    en: Manaqib al-Imam Ahmad
    translit: Manāqib al-Imām Aḥmad
  genres:
    - biography
  prominence: 3
  aliases:
    english-title:
      - Virtues of the Imam Ahmad ibn Hanbal
      - The Life of Ibn Hanbal
  editions:
    - shamela: 13250
      editor: عبد الله بن عبد المحسن التركي
      publisher: دار هجر
      year: 1409
  ids:
    openiti: 0597IbnJawzi.ManaqibImamAhmad
  sources:
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-hamqa
  name:
    ar: أخبار الحمقى والمغفلين
    en: Akhbar al-Hamqa wa-l-Mughaffalin
    translit: Akhbār al-ḥamqá wa-al-mughaffalīn
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - أخبار الحمقى
    english-gloss:
      - Tales of Fools and Simpletons
  translations:
    - language: tr
      title: Ahmak ve Dalgınlar Kitabı
  editions:
    - shamela: 11068
      publisher: دار الفكر اللبناني
      year: 1410/1990
      volumes: 1
  ids:
    openiti: 0597IbnJawzi.AkhbarHamqaWaMughaffalin
  sources:
    - work: hadiyya
      at: 1/522
      for:
        - author
  review:
    status: model-labelled

- id: al-adhkiya
  name:
    ar: الأذكياء
    en: al-Adhkiya
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - أخبار الأذكياء
    english-gloss:
      - The Book of the Intelligent
  translations:
    - language: tr
      title: Zekiler Kitabı
  editions:
    - shamela: 6938
      publisher: مكتبة الغزالي
  ids:
    openiti: 0597IbnJawzi.Adhkiya
  sources:
    - work: kashf
      at: 2/1388
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-hawa
  name:
    ar: ذم الهوى
    en: Dhamm al-Hawa
    translit: Dhamm al-hawá
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Censure of Passion
      - The Condemnation of Lust
  editions:
    - shamela: 6870
      editor: مصطفى عبد الواحد
  ids:
    openiti: 0597IbnJawzi.DhammHawa
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-dumu
  name:
    ar: بحر الدموع
    en: Bahr al-Dumu
    translit: Baḥr al-dumūʻ
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - Sea of Tears
  editions:
    - shamela: 2506
      editor: جمال محمود مصطفى
      publisher: دار الفجر للتراث
      year: 1425/2004
  ids:
    openiti: 0597IbnJawzi.BahrDumuc
  sources:
    - work: fihrist
      at: work_2159
      for:
        - name
        - author
    - work: openiti
      at: 0597IbnJawzi.BahrDumuc
      for:
        - author
    - work: shamela
      at: "2506"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhish
  name:
    ar: المدهش
    en: al-Mudhish
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6940
      editor: مروان قباني
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0597IbnJawzi.Mudhish
  sources:
    - work: kashf
      at: 2/1645
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-ibn-al-jawzi
  name:
    ar: التبصرة
    en: al-Tabsira
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 26351
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
      volumes: 1
  ids:
    openiti: 0597IbnJawzi.Tabsira
  sources:
    - work: openiti
      at: 0597IbnJawzi.Tabsira
      for:
        - author
    - work: shamela
      at: "26351"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-fi-ahadith-al-khilaf
  name:
    ar: التحقيق في أحاديث الخلاف
    en: al-Tahqiq fi Ahadith al-Khilaf
  genres:
    - takhrij
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 5907
      editor: مسعد عبد الحميد محمد السعدني
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415/1994
      volumes: 2
  ids:
    openiti: 0597IbnJawzi.TahqiqFiAhadithKhilaf
  sources:
    - work: kashf
      at: 1/379
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-duafa-wa-al-matrukun-ibn-al-jawzi
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa-l-Matrukun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5830
      editor: عبد الله القاضي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406
  ids:
    openiti: 0597IbnJawzi.DucafaWaMatrukin
  sources:
    - work: hadiyya
      at: 1/522
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-mushkil
  name:
    ar: كشف المشكل من حديث الصحيحين
    en: Kashf al-Mushkil
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - كشف المشكل
  editions:
    - shamela: 5906
      editor: علي حسين البواب
      publisher: دار الوطن
      place: الرياض
      volumes: 4
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  ids:
    openiti: 0597IbnJawzi.KashfMushkil
  sources:
    - work: kashf
      at: 2/1495
      for:
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawasikh-al-quran
  name:
    ar: نواسخ القرآن
    en: Nawasikh al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - ناسخ القرآن ومنسوخه
  editions:
    - shamela: 2176
      editor: المليباري
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
      volumes: 1
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 38121
      editor: أبو عبد الله العاملي السلفي الداني بن منير آل زهوي
      publisher: المكتبة العصرية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0597IbnJawzi.NawasikhQuran
  sources:
    - work: openiti
      at: 0597IbnJawzi.NawasikhQuran
      for:
        - author
    - work: shamela
      at: "2176"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-shubah-al-tashbih
  name:
    ar: دفع شبه التشبيه بأكف التنزيه
    en: Daf Shubah al-Tashbih
    translit: Dafʻ shubah al-tashbīh bi-akuff al-tanzīh
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - دفع شبه التشبيه
    english-title:
      - The Attributes of God
  ids:
    openiti: 0597IbnJawzi.DafcShubahTashbih
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - author
  review:
    status: model-labelled

- id: minhaj-al-qasidin
  name:
    ar: منهاج القاصدين
    en: Minhaj al-Qasidin
  genres:
    - piety
  prominence: 2
  aliases:
    full-title:
      - منهاج القاصدين ومفيد الصادقين
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  sources:
    - work: kashf
      at: 2/1878
      for:
        - name
        - author
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-ziraf-wa-al-mutamajinin
  name:
    ar: أخبار الظراف والمتماجنين
    en: Akhbar al-Ziraf wa-l-Mutamajinin
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6952
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
      place: بيروت
      year: 1997 CE
  ids:
    openiti: 0597IbnJawzi.ZirafWaMutamajinin
  sources:
    - work: openiti
      at: 0597IbnJawzi.ZirafWaMutamajinin
      for:
        - author
  review:
    status: model-labelled

- id: akhbar-al-nisa
  name:
    ar: أخبار النساء
    en: Akhbar al-Nisa
  attributed_to:
    - ibn-qayyim-al-jawziyya
  attribution: disputed
  attribution_note: It has also been printed under the name of Ibn al-Qayyim, and its author is uncertain.
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21563
      editor: نزار رضا
      publisher: دار مكتبة الحياة
      place: بيروت
      year: 1982 CE
      volumes: 1
  ids:
    openiti: 0597IbnJawzi.AkhbarNisa
  review:
    status: model-labelled

- id: amar-al-ayan
  name:
    ar: أعمار الأعيان
    en: A'mar al-A'yan
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 22
      editor: محمود محمد الطناحي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1414/1994
  sources:
    - work: kashf
      at: 1/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhbar-ahl-al-rusukh
  name:
    ar: إخبار أهل الرسوخ في الفقه والتحديث بمقدار المنسوخ من الحديث
    en: Ikhbar Ahl al-Rusukh
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 22002
      editor: أبو عبد الرحمن محمود الجزائري
      publisher: مكتبة ابن حجر
      place: مكة المكرمة
      year: 1408/1988
  ids:
    openiti: 0597IbnJawzi.IkhbarAhlRusukh
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-alim-bad-rusukhihi
  name:
    ar: إعلام العالم بعد رسوخه بناسخ الحديث ومنسوخه
    en: I'lam al-Alim ba'd Rusukhihi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9369
      editor: أحمد بن عبد الله العماري الزهراني
      publisher: دار ابن حزم
      place: بيروت
      year: 1423/2002
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - author
  review:
    status: model-labelled

- id: al-birr-wa-al-sila-ibn-al-jawzi
  name:
    ar: البر والصلة
    en: al-Birr wa-l-Sila
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 9379
      editor: عادل عبد الموجود وعلي معوض
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0597IbnJawzi.BirrWaSila
  sources:
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-waz
  name:
    ar: التذكرة في الوعظ
    en: al-Tadhkira fi al-Wa'z
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6858
      editor: أحمد عبد الوهاب فتيح
      publisher: دار المعرفة
      place: بيروت
      year: 1406
  ids:
    openiti: 0597IbnJawzi.TadhkiraFiWacz
  sources:
    - work: openiti
      at: 0597IbnJawzi.TadhkiraFiWacz
      for:
        - author
    - work: shamela
      at: "6858"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thabat-inda-al-mamat
  name:
    ar: الثبات عند الممات
    en: al-Thabat inda al-Mamat
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6789
      editor: عبد الله الليثي الأنصاري
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1406
  ids:
    openiti: 0597IbnJawzi.ThibatCindaMamat
  sources:
    - work: kashf
      at: 1/521
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hathth-ala-hifz-al-ilm
  name:
    ar: الحث على حفظ العلم وذكر كبار الحفاظ
    en: al-Hathth ala Hifz al-Ilm
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 22340
      editor: المستشار الدكتور فؤاد عبد المنعم
      publisher: مؤسسة شباب الجامعة
      place: الإسكندرية
      year: 1412
  ids:
    openiti: 0597IbnJawzi.Hathth
  sources:
    - work: shamela
      at: "22340"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qussas-wa-al-mudhakkirin
  name:
    ar: القصاص والمذكرين
    en: al-Qussas wa-l-Mudhakkirin
  genres:
    - piety
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Storytellers and Preachers
  editions:
    - shamela: 3617
      editor: محمد لطفي الصباغ
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1409/1988
  ids:
    openiti: 0597IbnJawzi.QussasWaMudhakkirin
  sources:
    - work: openiti
      at: 0597IbnJawzi.QussasWaMudhakkirin
      for:
        - author
    - work: shamela
      at: "3617"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-ibn-al-jawzi
  name:
    ar: اللآلي
    en: al-La'ali
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 659
  ids:
    openiti: 0597IbnJawzi.Laali
  sources:
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lataif-ibn-al-jawzi
  name:
    ar: اللطائف
    en: al-Lata'if
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 243
  ids:
    openiti: 0597IbnJawzi.Lataif
  sources:
    - work: shamela
      at: "243"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujtaba-min-al-mujtana
  name:
    ar: المجتبى من المجتنى
    en: al-Mujtaba min al-Mujtana
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 122409
  ids:
    openiti: 0597IbnJawzi.Mujtaba
  sources:
    - work: openiti
      at: 0597IbnJawzi.Mujtaba
      for:
        - author
  review:
    status: model-labelled

- id: al-musaffa-bi-akuff-ahl-al-rusukh
  name:
    ar: المصفى بأكف أهل الرسوخ من علم الناسخ والمنسوخ
    en: al-Musaffa bi-Akuff Ahl al-Rusukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8554
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      year: 1418/1998
  ids:
    openiti: 0597IbnJawzi.MusaffaBiAkuff
  sources:
    - work: idah
      at: 2/495
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqliq-ibn-al-jawzi
  name:
    ar: المقلق
    en: al-Muqliq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 26892
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1411/1991
  ids:
    openiti: 0597IbnJawzi.Muqliq
  sources:
    - work: kashf
      at: 2/1808
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manthur-ibn-al-jawzi
  name:
    ar: المنثور
    en: al-Manthur
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 180
  ids:
    openiti: 0597IbnJawzi.Manthur
  sources:
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: birr-al-walidayn-ibn-al-jawzi
  name:
    ar: بر الوالدين
    en: Birr al-Walidayn
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 244
  ids:
    openiti: 0597IbnJawzi.BirrWalidayn
  sources:
    - work: openiti
      at: 0597IbnJawzi.BirrWalidayn
      for:
        - author
    - work: shamela
      at: "244"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-waizin-wa-riyad-al-samiin
  name:
    ar: بستان الواعظين ورياض السامعين
    en: Bustan al-Wa'izin wa-Riyad al-Sami'in
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - بستان الواعظين
  editions:
    - shamela: 6948
      editor: أيمن البحيري
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1419/1998
  ids:
    openiti: 0597IbnJawzi.BustanWacizin
  sources:
    - work: kashf
      at: 1/244
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
    - work: kahhala
      at: 5/157
      for:
        - name
        - author
    - work: fihrist
      at: work_9657
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-bayt-al-maqdis
  name:
    ar: تاريخ بيت المقدس
    en: Tarikh Bayt al-Maqdis
  attribution: disputed
  attribution_note: Its ascription to Ibn al-Jawzi is doubted.
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 10927
      editor: محمد زينهم محمد عزب
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0597IbnJawzi.TarikhBaytMuqaddas
  sources:
    - work: openiti
      at: 0597IbnJawzi.TarikhBaytMuqaddas
      for:
        - author
    - work: shamela
      at: "10927"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-arib-fi-tafsir-al-gharib
  name:
    ar: تذكرة الأريب في تفسير الغريب
    en: Tadhkirat al-Arib fi Tafsir al-Gharib
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 10450
      editor: طارق فتحي السيد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1425/2004
  ids:
    openiti: 0597IbnJawzi.TadhkiratArib
  sources:
    - work: kashf
      at: 1/384
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - author
  review:
    status: model-labelled

- id: tazim-al-futya
  name:
    ar: تعظيم الفتيا
    en: Ta'zim al-Futya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 26894
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: الدار الأثرية
      place: عمّان
      year: 1427/2006
  ids:
    openiti: 0597IbnJawzi.TaczimFutya
  sources:
    - work: openiti
      at: 0597IbnJawzi.TaczimFutya
      for:
        - author
    - work: shamela
      at: "26894"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqwim-al-lisan
  name:
    ar: تقويم اللسان
    en: Taqwim al-Lisan
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 16541
  ids:
    openiti: 0597IbnJawzi.TaqwimLisan
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-fuhum-ahl-al-athar
  name:
    ar: تلقيح فهوم أهل الأثر
    en: Talqih Fuhum Ahl al-Athar
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - تلقيح فهوم أهل الأثر في عيون التاريخ والسير
  editions:
    - shamela: 6700
      publisher: دار الأرقم بن أبي الأرقم
      place: بيروت
      year: 1997 CE
  ids:
    openiti: 0597IbnJawzi.TalqihFuhum
  sources:
    - work: kashf
      at: 1/480
      for:
        - author
    - work: hadiyya
      at: 1/521
      for:
        - author
  review:
    status: model-labelled

- id: tanbih-al-naim-al-ghumr-ala-mawasim-al-umr
  name:
    ar: تنبيه النائم الغمر على مواسم العمر
    en: Tanbih al-Na'im al-Ghumr ala Mawasim al-Umr
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 11023
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1997
      canonical: true
      reason: The largest of the rows.
    - shamela: 26678
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      year: 1425/2004
  ids:
    openiti: 0597IbnJawzi.TanbihNaim
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-ghabash-fi-fadl-al-sudan-wa-al-habash
  name:
    ar: تنوير الغبش في فضل السودان والحبش
    en: Tanwir al-Ghabash fi Fadl al-Sudan wa-l-Habash
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    short-title:
      - تنوير الغبش
    english-gloss:
      - Illuminating the Darkness concerning the Virtues of the Blacks and Abyssinians
  editions:
    - shamela: 5748
      editor: مرزوق علي إبراهيم
      publisher: دار الشريف
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0597IbnJawzi.TanwirGhabash
  sources:
    - work: kashf
      at: 1/501
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - author
  review:
    status: model-labelled

- id: jami-al-masanid
  name:
    ar: جامع المسانيد
    en: Jami al-Masanid
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 148271
      editor: علي حسين البواب
      publisher: مكتبة الرشد
      place: الرياض
      year: 1426/2005
      volumes: 8
  ids:
    openiti: 0597IbnJawzi.JamicMasanid
  sources:
    - work: kashf
      at: 1/573
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
    - work: kahhala
      at: 5/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hifz-al-umr
  name:
    ar: حفظ العمر
    en: Hifz al-Umr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 26677
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      year: 1425/2004
  ids:
    openiti: 0597IbnJawzi.HifzCumr
  sources:
    - work: openiti
      at: 0597IbnJawzi.HifzCumr
      for:
        - author
    - work: shamela
      at: "26677"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-ibn-al-jawzi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 2911
      editor: عبد المعطي أمين القلعجي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
      volumes: 2
  ids:
    openiti: 0597IbnJawzi.GharibHadith
  sources:
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-bayt-al-maqdis-ibn-al-jawzi
  name:
    ar: فضائل بيت المقدس
    en: Fada'il Bayt al-Maqdis
  genres:
    - hadith-collections
  prominence: 1
  aliases:
    popular-name:
      - فضائل القدس
  editions:
    - shamela: 313
      editor: عمرو عبد العظيم الحويني
      publisher: مكتبة الإمام البخاري
      place: القاهرة
      year: 1434/2013
      canonical: true
      reason: The largest of the rows.
    - shamela: 1599
  ids:
    openiti: 0597IbnJawzi.FadailQuds
  sources:
    - work: openiti
      at: 0597IbnJawzi.FadailQuds
      for:
        - author
    - work: shamela
      at: "313"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: funun-al-afnan-fi-uyun-ulum-al-quran
  name:
    ar: فنون الأفنان في عيون علوم القرآن
    en: Funun al-Afnan fi Uyun Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - فنون الأفنان
  editions:
    - shamela: 1402
      publisher: دار البشائر
      place: بيروت
      year: 1408/1987
  ids:
    openiti: 0597IbnJawzi.FununAfnan
  sources:
    - work: kashf
      at: 2/1292
      for:
        - author
    - work: hadiyya
      at: 1/522
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-musalsalat-ibn-al-jawzi
  name:
    ar: كتاب المسلسلات
    en: Kitab al-Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12131
  ids:
    openiti: 0597IbnJawzi.Musalsalat
  sources:
    - work: openiti
      at: 0597IbnJawzi.Musalsalat
      for:
        - author
    - work: shamela
      at: "12131"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muthir-al-azm-al-sakin-ila-ashraf-al-amakin
  name:
    ar: مثير العزم الساكن إلى أشرف الأماكن
    en: Muthir al-Azm al-Sakin ila Ashraf al-Amakin
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - مثير الغرام الساكن إلى أشرف الأماكن
  editions:
    - shamela: 26674
      editor: مرزوق علي إبراهيم
      publisher: دار الراية
    - shamela: 10437
      publisher: دار الحديث
      place: القاهرة
      year: 1415/1995
      volumes: 1
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0597IbnJawzi.MuthirGharam
  sources:
    - work: kashf
      at: 2/1589
      for:
        - author
    - work: hadiyya
      at: 1/522
      for:
        - author
  review:
    status: model-labelled

- id: mashyakhat-ibn-al-jawzi
  name:
    ar: مشيخة ابن الجوزي
    en: Mashyakhat Ibn al-Jawzi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9619
      editor: محمد محفوظ
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 2006 CE
  ids:
    openiti: 0597IbnJawzi.Mashyakha
  sources:
    - work: openiti
      at: 0597IbnJawzi.Mashyakha
      for:
        - author
    - work: shamela
      at: "9619"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yaquta-ibn-al-jawzi
  name:
    ar: الياقوتة
    en: al-Yaquta
  genres:
    - piety
  prominence: 1
  aliases:
    popular-name:
      - مواعظ ابن الجوزي
  editions:
    - shamela: 8160
  ids:
    openiti: 0597IbnJawzi.Yaquta
  sources:
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-ayun-al-nawazir
  name:
    ar: نزهة الأعين النواظر في علم الوجوه والنظائر
    en: Nuzhat al-A'yun al-Nawazir
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - نزهة الأعين النواظر
  editions:
    - shamela: 6334
      editor: محمد عبد الكريم كاظم الراضي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1404/1984
  sources:
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafa-bi-ahwal-al-mustafa
  name:
    ar: الوفا بأحوال المصطفى
    en: al-Wafa bi-Ahwal al-Mustafa
    translit: al-Wafā bi-aḥwāl al-Muṣṭafá
  genres:
    - sira
  prominence: 3
  ids:
    openiti: 0597IbnJawzi.WafaBiAhwalMustafa
  sources:
    - work: tdv
      at: ibnul-cevzi-ebul-ferec
      for:
        - name
        - author
    - work: openiti
      at: 0597IbnJawzi.WafaBiAhwalMustafa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shudhur-al-uqud-fi-tarikh-al-uhud
  name:
    ar: شذور العقود في تاريخ العهود
    en: Shudhur al-Uqud fi Tarikh al-Uhud
    translit: Shudhūr al-ʻuqūd fī tārīkh al-ʻuhūd
  role: abridger
  genres:
    - history
  prominence: 2
  relations:
    abridgement-of:
      - al-muntazam
  ids:
    openiti: 0597IbnJawzi.ShudhurCuqud
  sources:
    - work: kashf
      at: 2/1030
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
    - work: fihrist
      at: work_633
      for:
        - name
        - author
    - work: openiti
      at: 0597IbnJawzi.ShudhurCuqud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-wusul-ila-ilm-al-usul-li-ibn-al-jawzi
  name:
    ar: منهاج الوصول إلى علم الأصول لابن الجوزي
    en: Minhaj al-Wusul ila Ilm al-Usul li-Ibn al-Jawzi
    translit: Minhāj al-wuṣūl ilá ʻilm al-uṣūl li-Ibn al-Jawzī
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1878
      for:
        - name
        - author
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasim-al-riyad-li-ibn-al-jawzi
  name:
    ar: نسيم الرياض لابن الجوزي
    en: Nasim al-Riyad li-Ibn al-Jawzi
    translit: Nasīm al-riyāḍ li-Ibn al-Jawzī
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/1951
      for:
        - name
        - author
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: luqat-al-manafi
  name:
    ar: لقط المنافع
    en: Luqat al-Manafi
    translit: Luqaṭ al-manāfiʻ
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0597IbnJawzi.LuqatManafic
  sources:
    - work: kashf
      at: 2/1560
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
    - work: kahhala
      at: 3/157
      for:
        - name
        - author
    - work: openiti
      at: 0597IbnJawzi.LuqatManafic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-nisa-li-ibn-al-jawzi
  name:
    ar: أحكام النساء لابن الجوزي
    en: Ahkam al-Nisa li-Ibn al-Jawzi
    translit: Aḥkām al-nisāʼ li-Ibn al-Jawzī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/21
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-hasan-al-basri
  name:
    ar: آداب الحسن البصري
    en: Adab al-Hasan al-Basri
    translit: Ādāb al-Ḥasan al-Baṣrī
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0597IbnJawzi.AdabHasanBasri
  sources:
    - work: openiti
      at: 0597IbnJawzi.AdabHasanBasri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dar-al-lawm-wa-al-daym
  name:
    ar: درء اللوم والضيم في صوم يوم الغيم
    en: Dar al-Lawm wa-l-Daym fi Sawm Yawm al-Ghaym
    translit: Darʼ al-lawm wa-al-ḍaym fī ṣawm yawm al-ghaym
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0597IbnJawzi.DarLawm
  sources:
    - work: openiti
      at: 0597IbnJawzi.DarLawm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laftat-al-kabid
  name:
    ar: لفتة الكبد إلى نصيحة الولد
    en: Laftat al-Kabid ila Nasihat al-Walad
    translit: Laftat al-kabid ilá naṣīḥat al-walad
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0597IbnJawzi.LaftatKabad
  sources:
    - work: kashf
      at: 2/1559
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
    - work: openiti
      at: 0597IbnJawzi.LaftatKabad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-mutaassib-al-anid-al-mani
  name:
    ar: الرد على المتعصب العنيد المانع من ذم يزيد
    en: al-Radd ala al-Muta'assib al-Anid al-Mani min Dhamm Yazid
    translit: al-Radd ʻalá al-mutaʻaṣṣib al-ʻanīd al-māniʻ min dhamm Yazīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/839
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ujalat-al-muntazir
  name:
    ar: عجالة المنتظر في شرح حال الخضر
    en: Ujalat al-Muntazir fi Sharh Hal al-Khadir
    translit: ʻUjālat al-muntaẓir fī sharḥ ḥāl al-Khaḍir
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1125
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhhab-fi-al-madhhab
  name:
    ar: المذهب في المذهب
    en: al-Mudhhab fi al-Madhhab
    translit: al-Mudhhab fī al-madhhab
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1646
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-muridin
  name:
    ar: إرشاد المريدين في حكايات الصالحين
    en: Irshad al-Muridin fi Hikayat al-Salihin
    translit: Irshād al-murīdīn fī ḥikāyāt al-ṣāliḥīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/67
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-waiz-wa-nuzhat-al-mulahiz
  name:
    ar: تحفة الواعظ ونزهة الملاحظ
    en: Tuhfat al-Wa'iz wa-Nuzhat al-Mulahiz
    translit: Tuḥfat al-wāʻiẓ wa-nuzhat al-mulāḥiẓ
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-muntabih
  name:
    ar: تذكرة المنتبه في عيون المشتبه
    en: Tadhkirat al-Muntabih fi Uyun al-Mushtabih
    translit: Tadhkirat al-muntabih fī ʻuyūn al-mushtabih
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/391
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadaiq-li-ahl-al-haqaiq
  name:
    ar: الحدائق لأهل الحقائق
    en: al-Hada'iq li-Ahl al-Haqa'iq
    translit: al-Ḥadāʼiq li-ahl al-ḥaqāʼiq
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/634
      for:
        - name
        - author
    - work: hadiyya
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-dalail
  name:
    ar: عمدة الدلائل في مشهور المسائل
    en: Umdat al-Dala'il fi Mashhur al-Masa'il
    translit: ʻUmdat al-dalāʼil fī mashhūr al-masāʼil
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1164
      for:
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saba-najd
  name:
    ar: صبا نجد
    en: Saba Najd
    translit: Ṣabā Najd
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1070
      for:
        - name
        - author
    - work: hadiyya
      at: 1/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atf-al-ulama-ala-al-umara-wa-l-umara-ala-al-ulama
  name:
    ar: عطف العلماء على الأمراء والأمراء على العلماء
    en: Atf al-Ulama ala al-Umara wa-l-Umara ala al-Ulama
  genres:
    - governance
  prominence: 1
  sources:
    - work: fihrist
      at: work_11156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-ishar-bi-ahkam-al-ashar
  name:
    ar: إحكام الإشعار بأحكام الأشعار
    en: Ihkam al-Ish'ar bi-Ahkam al-Ash'ar
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-ibn-al-jawzi
  name:
    ar: مقامات ابن الجوزي
    en: Maqamat Ibn al-Jawzi
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_2273
      for:
        - author
      says:
        name: المقامات الخمسون الوعظية
  review:
    status: model-labelled

- id: al-bulgha-ibn-al-jawzi
  name:
    ar: البلغة لابن الجوزي
    en: al-Bulgha li-Ibn al-Jawzi
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-maruf-al-karkhi-wa-akhbaruhu
  name:
    ar: مناقب معروف الكرخي وأخباره
    en: Manaqib Ma'ruf al-Karkhi wa-Akhbaruhu
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0597IbnJawzi.ManaqibMacrufKarkhi
  sources:
    - work: openiti
      at: 0597IbnJawzi.ManaqibMacrufKarkhi
      for:
        - name
        - author
  review:
    status: model-labelled
