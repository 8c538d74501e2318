- id: nayl-al-awtar
  name:
    ar: نيل الأوطار شرح منتقى الأخبار
    en: Nayl al-Awtar
    translit: Nayl al-awṭār sharḥ Muntaqá al-akhbār
  genres:
    - hadith-commentary
    - general-fiqh
  prominence: 4
  aliases:
    short-title:
      - نيل الأوطار
    full-title:
      - نيل الأوطار من أسرار منتقى الأخبار
    english-gloss:
      - The Attainment of the Objectives
      - The Attainment of Desires
  editions:
    - shamela: 9242
      editor: عصام الدين الصبابطي
      publisher: دار الحديث
      year: 1413/1993
      volumes: 8
      canonical: true
      reason: A widely cited printing.
    - shamela: 1218
      editor: محمد صبحي بن حسن حلاق
      publisher: دار ابن الجوزي
      year: 1427
      volumes: 15
  relations:
    commentary-on:
      - muntaqa-al-akhbar
  ids:
    openiti: 1255Shawkani.NaylAwtar
  sources:
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-qadir-al-shawkani
  name:
    ar: فتح القدير
    en: Fath al-Qadir
    translit: Fatḥ al-Qadīr
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - فتح القدير الجامع بين فني الرواية والدراية من علم التفسير
    popular-name:
      - تفسير الشوكاني
      - تفسير فتح القدير
    english-gloss:
      - The Victory of the Almighty
  editions:
    - shamela: 23623
      publisher: دار ابن كثير
      year: 1414
  ids:
    openiti: 1255Shawkani.FathQadir
  sources:
    - work: idah
      at: 2/169
      for:
        - name
        - author
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: kahhala
      at: 11/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-fuhul
  name:
    ar: إرشاد الفحول إلى تحقيق الحق من علم الأصول
    en: Irshad al-Fuhul
    translit: Irshād al-fuḥūl ilá taḥqīq al-ḥaqq min ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - إرشاد الفحول
    english-gloss:
      - Guidance for the Masters
  editions:
    - shamela: 11437
      publisher: دار الكتاب العربي
      year: 1419/1999
      volumes: 2
  ids:
    openiti: 1255Shawkani.IrshadFuhul
  sources:
    - work: idah
      at: 1/62
      for:
        - name
        - author
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: kahhala
      at: 11/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayl-al-jarrar
  name:
    ar: السيل الجرار المتدفق على حدائق الأزهار
    en: al-Sayl al-Jarrar
    translit: al-Sayl al-jarrār al-mutadaffiq ʻalá ḥadāʼiq al-Azhār
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - السيل الجرار
  editions:
    - shamela: 7342
      publisher: دار ابن حزم
  relations:
    commentary-on:
      - al-azhar-fi-fiqh-al-aimma
  ids:
    openiti: 1255Shawkani.SaylJarrar
  sources:
    - work: idah
      at: 2/37
      for:
        - author
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: al-badr-al-tali-al-shawkani
  name:
    ar: البدر الطالع بمحاسن من بعد القرن السابع
    en: al-Badr al-Tali
    translit: al-Badr al-ṭāliʻ bi-maḥāsin man baʻda al-qarn al-sābiʻ
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - البدر الطالع
    english-gloss:
      - The Rising Full Moon
  editions:
    - shamela: 6671
      publisher: دار المعرفة
      place: بيروت
      volumes: 2
  ids:
    openiti: 1255Shawkani.BadrTalic
  sources:
    - work: idah
      at: 1/171
      for:
        - author
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: kahhala
      at: 11/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-majmua
  name:
    ar: الفوائد المجموعة في الأحاديث الموضوعة
    en: al-Fawa'id al-Majmu'a
    translit: al-Fawāʼid al-majmūʻah fī al-aḥādīth al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - الفوائد المجموعة
  editions:
    - shamela: 2671
      editor: عبد الرحمن بن يحيى المعلمي اليماني
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 1255Shawkani.FawaidMajmuca
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: kahhala
      at: 11/53
      for:
        - author
  review:
    status: model-labelled

- id: al-durar-al-bahiyya-al-shawkani
  name:
    ar: الدرر البهية في المسائل الفقهية
    en: al-Durar al-Bahiyya
    translit: al-Durar al-bahīyah fī al-masāʼil al-fiqhīyah
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدرر البهية
  ids:
    openiti: 1255Shawkani.DurarBahiyya
  note: Shamela has no separate copy, but has commentaries on it, such as al-Rawda al-Nadiyya.
  sources:
    - work: idah
      at: 1/464
      for:
        - name
        - author
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: al-darari-al-mudiyya
  name:
    ar: الدراري المضية شرح الدرر البهية
    en: al-Darari al-Mudiyya
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - الدراري المضية
  editions:
    - shamela: 7264
      publisher: دار الكتب العلمية
      year: 1407/1987
      volumes: 2
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  ids:
    openiti: 1255Shawkani.DarariMudiyya
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-dhakirin
  name:
    ar: تحفة الذاكرين بعدة الحصن الحصين
    en: Tuhfat al-Dhakirin
    translit: Tuḥfat al-dhākirīn bi-ʻUddat al-Ḥiṣn al-ḥaṣīn
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - تحفة الذاكرين
  editions:
    - shamela: 6844
      publisher: دار القلم
      place: بيروت
      year: 1984 CE
  ids:
    openiti: 1255Shawkani.TuhfatDhakirin
  sources:
    - work: idah
      at: 1/247
      for:
        - author
    - work: hadiyya
      at: 2/365
      for:
        - author
  review:
    status: model-labelled

- id: adab-al-talab
  name:
    ar: أدب الطلب ومنتهى الأرب
    en: Adab al-Talab
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - أدب الطلب
  editions:
    - shamela: 6854
      editor: محمد عثمان الخشت
      publisher: مكتبة القرآن
      place: القاهرة
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1562
      editor: عبد الله يحيى السريحي
      publisher: مكتبة الإرشاد
      place: صنعاء
      year: 1419/1998
    - shamela: 1567
      editor: طارق بن عبد الواحد بن علي
      publisher: دار ابن الجوزي
      year: 1440/2019
  ids:
    openiti: 1255Shawkani.AdabTalab
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-rabbani-al-shawkani
  name:
    ar: الفتح الرباني من فتاوى الإمام الشوكاني
    en: al-Fath al-Rabbani min Fatawa al-Imam al-Shawkani
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 36543
      editor: أبو مصعب محمد صبحي بن حسن حلاق
      publisher: مكتبة الجيل الجديد
      place: صنعاء
      volumes: 12
  ids:
    openiti: 1255Shawkani.FathRabbaniMinFatawa
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: irshad-al-thiqat
  name:
    ar: إرشاد الثقات إلى اتفاق الشرائع على التوحيد والمعاد والنبوات
    en: Irshad al-Thiqat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6455
      publisher: دار الكتب العلمية
      year: 1404/1984
  ids:
    openiti: 1255Shawkani.IrshadThiqat
  sources:
    - work: idah
      at: 1/59
      for:
        - author
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahth-al-musfir
  name:
    ar: البحث المسفر عن تحريم كل مسكر ومفتر
    en: al-Bahth al-Musfir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7566
      editor: عبد الكريم بن صنيتان العمري
      publisher: دار البخاري
      place: المدينة المنورة
      year: 1415
  ids:
    openiti: 1255Shawkani.BahthMusaffir
  sources:
    - work: idah
      at: 1/163
      for:
        - author
      says:
        name: البحث المسفر على تحريم كل مسكر
    - work: hadiyya
      at: 2/365
      for:
        - author
      says:
        name: البحث المسفر على تحريم كل مسكر
  review:
    status: model-labelled

- id: al-tuhaf-fi-madhahib-al-salaf
  name:
    ar: التحف في مذاهب السلف
    en: al-Tuhaf fi Madhahib al-Salaf
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 37030
      editor: محمد صبحي حسن حلاق
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1415
    - shamela: 37029
      editor: سيد عاصم علي
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1409/1989
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1255Shawkani.TuhafFiMadhahibSalaf
  sources:
    - work: openiti
      at: 1255Shawkani.TuhafFiMadhahibSalaf
      for:
        - author
    - work: shamela
      at: "37029"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sawarim-al-hidad
  name:
    ar: الصوارم الحداد القاطعة لعلائق أرباب الاتحاد
    en: al-Sawarim al-Hidad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6519
      editor: محمد صبحي حسن الحلاق
      publisher: دار الهجرة
      place: صنعاء
      year: 1411/1990
  ids:
    openiti: 1255Shawkani.SawarimHidad
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mufid-fi-adillat-al-ijtihad-wa-al-taqlid
  name:
    ar: القول المفيد في أدلة الاجتهاد والتقليد
    en: al-Qawl al-Mufid fi Adillat al-Ijtihad wa-l-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6359
      editor: عبد الرحمن عبد الخالق
      publisher: دار القلم
      place: الكويت
      year: 1396
  ids:
    openiti: 1255Shawkani.QawlMufid
  sources:
    - work: idah
      at: 2/255
      for:
        - author
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-sudur-bi-tahrim-raf-al-qubur
  name:
    ar: شرح الصدور بتحريم رفع القبور
    en: Sharh al-Sudur bi-Tahrim Raf al-Qubur
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 5208
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408
  ids:
    openiti: 1255Shawkani.SharhSudur
  sources:
    - work: idah
      at: 2/45
      for:
        - author
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: qatr-al-wali
  name:
    ar: قطر الولي على حديث الولي
    en: Qatr al-Wali
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - ولاية الله والطريق إليها
  editions:
    - shamela: 6886
      editor: إبراهيم إبراهيم هلال
      publisher: دار الكتب الحديثة
      place: القاهرة
  ids:
    openiti: 1255Shawkani.WilayatAllah
  sources:
    - work: idah
      at: 2/235
      for:
        - author
    - work: hadiyya
      at: 2/366
      for:
        - author
  review:
    status: model-labelled

- id: al-durr-al-nadid-fi-ikhlas-kalimat-al-tawhid
  name:
    ar: الدر النضيد في إخلاص كلمة التوحيد
    en: al-Durr al-Nadid fi Ikhlas Kalimat al-Tawhid
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 11/53
      for:
        - author
      says:
        name: الدر النضيد في اخلاص التوحيد
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibtal-dawa-l-ijma-ala-tahrim-mutlaq-al-sama
  name:
    ar: إبطال دعوى الإجماع على تحريم مطلق السماع
    en: Ibtal Da'wa-l-Ijma ala Tahrim Mutlaq al-Sama
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - author
      says:
        name: ابطال دعوى الاجماع على تحريم السماع
    - work: idah
      at: 1/11
      for:
        - author
      says:
        name: ابطال دعوى الاجماع على تحريم السماع
  review:
    status: model-labelled

- id: ithaf-al-akabir-bi-isnad-al-dafatir
  name:
    ar: إتحاف الأكابر بإسناد الدفاتر
    en: Ithaf al-Akabir bi-Isnad al-Dafatir
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-mahara-fi-al-kalam-ala-hadith-la-adwa-wa-la-tiyara
  name:
    ar: إتحاف المهرة في الكلام على حديث لا عدوى ولا طيرة
    en: Ithaf al-Mahara fi al-Kalam ala Hadith La Adwa wa-La Tiyara
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-ghabi
  name:
    ar: إرشاد الغبي إلى مذهب أهل البيت في صحب النبي
    en: Irshad al-Ghabi ila Madhhab Ahl al-Bayt fi Sahb al-Nabi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-mustafid
  name:
    ar: إرشاد المستفيد إلى دفع كلام ابن دقيق العيد في الإطلاق والتقييد
    en: Irshad al-Mustafid ila Daf Kalam Ibn Daqiq al-Id fi al-Itlaq wa-l-Taqyid
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ishraq-al-nayyirayn
  name:
    ar: إشراق النيرين في بيان الحكم إذا تخلف عن الوعد أحد الخصمين
    en: Ishraq al-Nayyirayn fi Bayan al-Hukm idha Takhallafa an al-Wa'd Ahad al-Khasmayn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umniyyat-al-mutashawwiq-ila-marifat-hukm-al-mantiq
  name:
    ar: أمنية المتشوق إلى معرفة حكم المنطق
    en: Umniyyat al-Mutashawwiq ila Ma'rifat Hukm al-Mantiq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mustafid-fi-al-radd-ala-man-ankara-al-ijtihad-min-ahl-al-taqlid
  name:
    ar: بغية المستفيد في الرد على من أنكر الاجتهاد من أهل التقليد
    en: Bughyat al-Mustafid fi al-Radd ala Man Ankara al-Ijtihad min Ahl al-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-sam-bi-ibtal-adillat-al-jam
  name:
    ar: تشنيف السمع بإبطال أدلة الجمع
    en: Tashnif al-Sam bi-Ibtal Adillat al-Jam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawdih-fi-tawatur-ma-jaa-fi-al-mahdi-al-muntazar-wa-l-dajjal-wa-l-masih
  name:
    ar: التوضيح في تواتر ما جاء في المهدي المنتظر والدجال والمسيح
    en: al-Tawdih fi Tawatur Ma Ja'a fi al-Mahdi al-Muntazar wa-l-Dajjal wa-l-Masih
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/339
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jayyid-al-naqd-fi-ibarat-al-kashshaf-wa-l-sad
  name:
    ar: جيد النقد في عبارة الكشاف والسعد
    en: Jayyid al-Naqd fi Ibarat al-Kashshaf wa-l-Sa'd
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/365
      for:
        - name
        - author
    - work: idah
      at: 1/388
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-ishkal-fi-ijbar-al-yahud-ala-iltiqat-al-azbal
  name:
    ar: حل الإشكال في إجبار اليهود على التقاط الأزبال
    en: Hall al-Ishkal fi Ijbar al-Yahud ala Iltiqat al-Azbal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - author
    - work: idah
      at: 1/415
      for:
        - author
      says:
        name: حل الاشكال في اجياد اليهود على التقاط الازبال
  review:
    status: model-labelled

- id: al-dawa-al-ajil-li-daf-al-aduww-al-sail
  name:
    ar: الدواء العاجل لدفع العدو الصائل
    en: al-Dawa al-Ajil li-Daf al-Aduww al-Sa'il
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 1/481
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-junah-an-nafi-al-mubah
  name:
    ar: رفع الجناح عن نافي المباح
    en: Raf al-Junah an Nafi al-Mubah
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 1/578
      for:
        - author
  review:
    status: model-labelled

- id: al-rawd-al-wasi
  name:
    ar: الروض الوسيع في الدليل المنيع على عدم انحصار علم البديع
    en: al-Rawd al-Wasi fi al-Dalil al-Mani ala Adam Inhisar Ilm al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - author
      says:
        name: الروض الوسيع في الدليل المنيع على انحصار علم البديع
    - work: idah
      at: 1/591
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-nisrin-fi-hadith-al-muammarin
  name:
    ar: زهر النسرين في حديث المعمرين
    en: Zahr al-Nisrin fi Hadith al-Mu'ammarin
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 1/619
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sawarim-al-hindiyya-al-maslula
  name:
    ar: الصوارم الهندية المسلولة على الرياض الندية
    en: al-Sawarim al-Hindiyya al-Maslula ala al-Riyad al-Nadiyya
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawd-al-munif
  name:
    ar: الطود المنيف في الانتصاف للسعد على الشريف
    en: al-Tawd al-Munif fi al-Intisaf li-l-Sa'd ala al-Sharif
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/88
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-ithbat-wisayat-amir-al-muminin
  name:
    ar: العقد الثمين في إثبات وصاية أمير المؤمنين
    en: al-Iqd al-Thamin fi Ithbat Wisayat Amir al-Mu'minin
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-fi-bayan-hudud-al-buldan
  name:
    ar: عقود الجمان في بيان حدود البلدان
    en: Uqud al-Juman fi Bayan Hudud al-Buldan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-sadiq-fi-hukm-al-imam-al-fasiq
  name:
    ar: القول الصادق في حكم الإمام الفاسق
    en: al-Qawl al-Sadiq fi Hukm al-Imam al-Fasiq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-muharrar-fi-lubs-al-muasfar-wa-sair-anwa-al-ahmar
  name:
    ar: القول المحرر في لبس المعصفر وسائر أنواع الأحمر
    en: al-Qawl al-Muharrar fi Lubs al-Mu'asfar wa-Sa'ir Anwa al-Ahmar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-maqbul-fi-radd-khabar-al-majhul
  name:
    ar: القول المقبول في رد خبر المجهول
    en: al-Qawl al-Maqbul fi Radd Khabar al-Majhul
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/255
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-astar-an-hukm-al-shufa-bi-l-jiwar
  name:
    ar: كشف الأستار عن حكم الشفعة بالجوار
    en: Kashf al-Astar an Hukm al-Shuf'a bi-l-Jiwar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/354
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-al-itidad-bi-raka-min-al-juma
  name:
    ar: اللمعة في الاعتداد بركعة من الجمعة
    en: al-Lum'a fi al-I'tidad bi-Rak'a min al-Jum'a
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/411
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-mannan-fi-ujrat-al-qadi-wa-l-sajjan
  name:
    ar: منحة المنان في أجرة القاضي والسجان
    en: Minhat al-Mannan fi Ujrat al-Qadi wa-l-Sajjan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/366
      for:
        - name
        - author
    - work: idah
      at: 2/579
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-jawhar-fi-sharh-hadith-abi-dharr
  name:
    ar: نثر الجوهر في شرح حديث أبي ذر
    en: Nathr al-Jawhar fi Sharh Hadith Abi Dharr
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
    - work: idah
      at: 2/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-washy-al-marqum-fi-tahrim-hilyat-al-dhahab-ala-al-umum
  name:
    ar: الوشي المرقوم في تحريم حلية الذهب على العموم
    en: al-Washy al-Marqum fi Tahrim Hilyat al-Dhahab ala al-Umum
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/367
      for:
        - name
        - author
    - work: idah
      at: 2/709
      for:
        - name
        - author
  review:
    status: model-labelled
