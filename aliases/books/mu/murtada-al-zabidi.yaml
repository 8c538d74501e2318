- id: taj-al-arus
  name:
    ar: تاج العروس من جواهر القاموس
    en: Taj al-Arus
    translit: Tāj al-ʻarūs min jawāhir al-Qāmūs
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - تاج العروس
    english-gloss:
      - The Bride's Crown
      - The Crown of the Bride
  editions:
    - shamela: 7030
  relations:
    commentary-on:
      - al-qamus-al-muhit
  ids:
    openiti: 1205MurtadaZabidi.TajCarus
  sources:
    - work: idah
      at: 1/210
      for:
        - name
        - author
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sada-al-muttaqin
  name:
    ar: إتحاف السادة المتقين بشرح إحياء علوم الدين
    en: Ithaf al-Sada al-Muttaqin
    translit: Itḥāf al-sādah al-muttaqīn bi-sharḥ Iḥyāʼ ʻulūm al-dīn
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - إتحاف السادة المتقين
    popular-name:
      - شرح الإحياء
  relations:
    commentary-on:
      - ihya-ulum-al-din
  ids:
    openiti: 1205MurtadaZabidi.IthafSada
  sources:
    - work: idah
      at: 1/18
      for:
        - author
    - work: hadiyya
      at: 2/347
      for:
        - author
    - work: kahhala
      at: 11/282
      for:
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-madarik
  name:
    ar: إيضاح المدارك في الإفصاح عن العواتك
    en: Idah al-Madarik
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 13995
      editor: مساعد سالم العبد الجادر
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1205MurtadaZabidi.IdahMadarik
  sources:
    - work: idah
      at: 1/156
      for:
        - author
    - work: hadiyya
      at: 2/348
      for:
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amali-murtada-al-zabidi
  name:
    ar: أمالي مرتضى الزبيدي
    en: Amali Murtada al-Zabidi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10479
  ids:
    openiti: 1205MurtadaZabidi.Amali
  sources:
    - work: shamela
      at: "10479"
      for:
        - author
  review:
    status: model-labelled

- id: bulghat-al-arib
  name:
    ar: بلغة الأريب في مصطلح آثار الحبيب
    en: Bulghat al-Arib
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5980
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1408
  ids:
    openiti: 1205MurtadaZabidi.BulghatArib
  sources:
    - work: idah
      at: 1/192
      for:
        - name
        - author
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - author
  review:
    status: model-labelled

- id: takhrij-ahadith-ihya-ulum-al-din
  name:
    ar: تخريج أحاديث إحياء علوم الدين
    en: Takhrij Ahadith Ihya Ulum al-Din
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 38171
      publisher: دار العاصمة
      place: الرياض
      year: 1408/1987
      volumes: 7
  relations:
    study-of:
      - ihya-ulum-al-din
  ids:
    openiti: 1205MurtadaZabidi.TakhrijAhadithIhyaCulumDin
  sources:
    - work: openiti
      at: 1205MurtadaZabidi.TakhrijAhadithIhyaCulumDin
      for:
        - author
  review:
    status: model-labelled

- id: hikmat-al-ishraq-ila-kuttab-al-afaq
  name:
    ar: حكمة الإشراق إلى كتاب الآفاق
    en: Hikmat al-Ishraq ila Kuttab al-Afaq
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 95576
      publisher: مطبعة المدني
      place: القاهرة
      year: 1411/1990
    - shamela: 984
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1205MurtadaZabidi.HikmatIshraq
  sources:
    - work: idah
      at: 1/414
      for:
        - name
        - author
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-juman-fi-bayan-shuab-al-iman
  name:
    ar: عقد الجمان في بيان شعب الإيمان
    en: Iqd al-Juman fi Bayan Shu'ab al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17795
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1205MurtadaZabidi.CiqdJuman
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
    - work: openiti
      at: 1205MurtadaZabidi.CiqdJuman
      for:
        - author
    - work: shamela
      at: "17795"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-mitar-fi-nasab-al-sada-al-jafar-al-tayyar
  name:
    ar: الروض المعطار في نسب السادة آل جعفر الطيار
    en: al-Rawd al-Mi'tar fi Nasab al-Sada Al Ja'far al-Tayyar
    translit: al-Rawḍ al-miʻṭār fī nasab al-sādah Āl Jaʻfar al-Ṭayyār
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kahhala
      at: 11/282
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-jawahir-al-munifa
  name:
    ar: عقود الجواهر المنيفة في أدلة مذهب الإمام أبي حنيفة
    en: Uqud al-Jawahir al-Munifa fi Adillat Madhhab al-Imam Abi Hanifa
    translit: ʻUqūd al-jawāhir al-munīfah fī adillat madhhab al-Imām Abī Ḥanīfah
  genres:
    - hadith-collections
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/282
      for:
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashwat-al-irtiyah
  name:
    ar: نشوة الارتياح في بيان حقيقة الميسر والقداح
    en: Nashwat al-Irtiyah fi Bayan Haqiqat al-Maysir wa-l-Qidah
    translit: Nashwat al-irtiyāḥ fī bayān ḥaqīqat al-maysir wa-al-qidāḥ
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/648
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alfiyyat-al-sanad
  name:
    ar: ألفية السند
    en: Alfiyyat al-Sanad
    translit: Alfīyat al-sanad
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/120
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badhl-al-majhud-fi-takhrij-hadith-shayyabatni-hud
  name:
    ar: بذل المجهود في تخريج حديث شيبتني هود
    en: Badhl al-Majhud fi Takhrij Hadith Shayyabatni Hud
    translit: Badhl al-majhūd fī takhrīj ḥadīth shayyabatnī Hūd
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - author
    - work: idah
      at: 1/174
      for:
        - author
      says:
        name: بذل المجهود في تخريج حديث شيبتنى سورة هود
  review:
    status: model-labelled

- id: husn-al-muhadara-fi-adab-al-bahth-wa-al-munazara
  name:
    ar: حسن المحاضرة في آداب البحث والمناظرة
    en: Husn al-Muhadara fi Adab al-Bahth wa-l-Munazara
    translit: Ḥusn al-muḥāḍarah fī ādāb al-baḥth wa-al-munāẓarah
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/405
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-niqab-al-khafa-amman-intama
  name:
    ar: رفع نقاب الخفا عمن انتمى إلى وفا وأبي الوفا
    en: Raf Niqab al-Khafa Amman Intama ila Wafa wa-Abi al-Wafa
    translit: Rafʻ niqāb al-khafā ʻamman intamá ilá Wafā wa-Abī al-Wafā
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarwih-al-qulub
  name:
    ar: ترويح القلوب في ذكر ملوك بني أيوب
    en: Tarwih al-Qulub fi Dhikr Muluk Bani Ayyub
    translit: Tarwīḥ al-qulūb fī dhikr mulūk Banī Ayyūb
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-arif-al-basir
  name:
    ar: تنبيه العارف البصير على أسرار الحزب الكبير
    en: Tanbih al-Arif al-Basir ala Asrar al-Hizb al-Kabir
    translit: Tanbīh al-ʻārif al-baṣīr ʻalá asrār al-Ḥizb al-kabīr
  genres:
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 1/325
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ibtihaj
  name:
    ar: غاية الابتهاج لمقتفي أسانيد مسلم بن الحجاج
    en: Ghayat al-Ibtihaj li-Muqtafi Asanid Muslim ibn al-Hajjaj
    translit: Ghāyat al-ibtihāj li-muqtafī asānīd Muslim ibn al-Ḥajjāj
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-qamail
  name:
    ar: تحفة القماعيل في مدح شيخ العرب إسماعيل
    en: Tuhfat al-Qama'il fi Madh Shaykh al-Arab Isma'il
    translit: Tuḥfat al-qamāʻīl fī madḥ Shaykh al-ʻArab Ismāʻīl
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-wasail
  name:
    ar: تحقيق الوسائل لمعرفة المكاتبات والرسائل
    en: Tahqiq al-Wasa'il li-Ma'rifat al-Mukatabat wa-l-Rasa'il
    translit: Taḥqīq al-wasāʼil li-maʻrifat al-mukātabāt wa-al-rasāʼil
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jadhwat-al-iqtibas
  name:
    ar: جذوة الاقتباس في نسب بني العباس
    en: Jadhwat al-Iqtibas fi Nasab Bani al-Abbas
    translit: Jadhwat al-iqtibās fī nasab Banī al-ʻAbbās
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arais-al-majluwwa
  name:
    ar: العرائس المجلوة في ذكر أولياء فوة
    en: al-Ara'is al-Majluwwa fi Dhikr Awliya Fuwwa
    translit: al-ʻArāʼis al-majlūwah fī dhikr awliyāʼ Fūwah
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmila-wa-al-sila-wa-al-dhayl
  name:
    ar: التكملة والصلة والذيل للقاموس
    en: al-Takmila wa-l-Sila wa-l-Dhayl li-l-Qamus
    translit: al-Takmilah wa-al-ṣilah wa-al-dhayl lil-Qāmūs
  genres:
    - dictionaries
  prominence: 2
  relations:
    continuation-of:
      - al-qamus-al-muhit
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-sayyid-al-hayy-bi-salasil-bani-tayy
  name:
    ar: إتحاف سيد الحي بسلاسل بني طي
    en: Ithaf Sayyid al-Hayy bi-Salasil Bani Tayy
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/347
      for:
        - author
      says:
        name: اتحاف سيد الحي بسلاسل نبي طي
    - work: idah
      at: 1/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihtifal-bi-sawm-al-sitt-min-shawwal
  name:
    ar: الاحتفال بصوم الست من شوال
    en: al-Ihtifal bi-Sawm al-Sitt min Shawwal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/347
      for:
        - name
        - author
    - work: idah
      at: 1/31
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-alam-bi-manasik-bayt-allah-al-haram
  name:
    ar: إعلام الأعلام بمناسك بيت الله الحرام
    en: I'lam al-A'lam bi-Manasik Bayt Allah al-Haram
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taftish-fi-mana-lafz-darwish
  name:
    ar: التفتيش في معنى لفظ درويش
    en: al-Taftish fi Ma'na Lafz Darwish
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/300
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tansiq-qalaid-al-minan
  name:
    ar: تنسيق قلائد المنن في تحقيق كلام الشاذلي أبي الحسن
    en: Tansiq Qala'id al-Minan fi Tahqiq Kalam al-Shadhili Abi al-Hasan
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/329
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-safa-fi-waliday-al-mustafa
  name:
    ar: حديقة الصفا في والدي المصطفى
    en: Hadiqat al-Safa fi Waliday al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/398
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashf-zulal-al-rahiq-fi-nasab-hadrat-al-siddiq
  name:
    ar: رشف زلال الرحيق في نسب حضرة الصديق
    en: Rashf Zulal al-Rahiq fi Nasab Hadrat al-Siddiq
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 1/574
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arus-al-majliyya-fi-turuq-hadith-al-awwaliyya
  name:
    ar: العروس المجلية في طرق حديث الأولية
    en: al-Arus al-Majliyya fi Turuq Hadith al-Awwaliyya
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-turuq-al-ilbas-wa-l-talqin
  name:
    ar: العقد الثمين في طرق الإلباس والتلقين
    en: al-Iqd al-Thamin fi Turuq al-Ilbas wa-l-Talqin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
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

- id: aqilat-al-atrab-fi-sanad-al-tariqa-wa-l-ahzab
  name:
    ar: عقيلة الأتراب في سند الطريقة والأحزاب
    en: Aqilat al-Atrab fi Sanad al-Tariqa wa-l-Ahzab
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mathbut-fi-tahqiq-lafz-al-tabut
  name:
    ar: القول المثبوت في تحقيق لفظ التابوت
    en: al-Qawl al-Mathbut fi Tahqiq Lafz al-Tabut
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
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

- id: kashf-al-ghita-an-al-salat-al-wusta
  name:
    ar: كشف الغطا عن الصلاة الوسطى
    en: Kashf al-Ghita an al-Salat al-Wusta
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/362
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-litham-an-adab-al-iman-wa-l-islam
  name:
    ar: كشف اللثام عن آداب الإيمان والإسلام
    en: Kashf al-Litham an Adab al-Iman wa-l-Islam
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/365
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mirqat-al-aliyya
  name:
    ar: المرقاة العلية بشرح الحديث المسلسل بالأولية
    en: al-Mirqat al-Aliyya bi-Sharh al-Hadith al-Musalsal bi-l-Awwaliyya
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - author
    - work: idah
      at: 2/469
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minah-al-aliyya-fi-al-tariqa-al-naqshbandiyya
  name:
    ar: المنح العلية في الطريقة النقشبندية
    en: al-Minah al-Aliyya fi al-Tariqa al-Naqshbandiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/576
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minah-al-fuyudat-al-wafiyya-fima
  name:
    ar: منح الفيوضات الوفية فيما في سورة الرحمن من أسرار الصفة الإلهية
    en: Minah al-Fuyudat al-Wafiyya fima fi Surat al-Rahman min Asrar al-Sifa al-Ilahiyya
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/577
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafha-al-qudsiyya
  name:
    ar: النفحة القدسية بواسطة البضعة العيدروسية
    en: al-Nafha al-Qudsiyya bi-Wasitat al-Bad'a al-Aydarusiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - author
    - work: idah
      at: 2/670
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-ikhwan-fi-shajarat-al-dukhan
  name:
    ar: هدية الإخوان في شجرة الدخان
    en: Hadiyyat al-Ikhwan fi Shajarat al-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: idah
      at: 2/725
      for:
        - name
        - author
  review:
    status: model-labelled
