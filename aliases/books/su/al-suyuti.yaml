- id: al-itqan
  name:
    ar: الإتقان في علوم القرآن
    en: al-Itqan fi Ulum al-Qur'an
    translit: al-Itqān fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 5
  aliases:
    short-title:
      - الإتقان
    english-title:
      - The Perfect Guide to the Sciences of the Qur'an
    english-gloss:
      - Precision in the Sciences of the Quran
      - Mastery in the Quranic Sciences
  translations:
    - language: fr
      title: Le Parfait Manuel des sciences coraniques
    - language: tr
      title: Kur'an İlimleri Ansiklopedisi
    - language: ru
      title: Совершенство в коранических науках
  editions:
    - shamela: 11728
      editor: محمد أبو الفضل إبراهيم
      publisher: الهيئة المصرية العامة للكتاب
      year: 1394/1974
      volumes: 4
  ids:
    openiti: 0911Suyuti.Itqan
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-manthur
  name:
    ar: الدر المنثور في التفسير بالمأثور
    en: al-Durr al-Manthur
    translit: al-Durr al-manthūr fī al-tafsīr bi-al-maʼthūr
  role: abridger
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - الدر المنثور
    popular-name:
      - تفسير الدر المنثور
      - تفسير السيوطي
    english-gloss:
      - The Scattered Pearls
  translations:
    - language: ur
      title: تفسیر در منثور
  editions:
    - shamela: 12884
      publisher: دار الفكر
      place: بيروت
      volumes: 8
  relations:
    abridgement-of:
      - tarjuman-al-quran-fi-al-tafsir-al-musnad
  ids:
    openiti: 0911Suyuti.DurrManthur
  sources:
    - work: kashf
      at: 1/733
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kahhala
      at: 5/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadrib-al-rawi
  name:
    ar: تدريب الراوي في شرح تقريب النواوي
    en: Tadrib al-Rawi
    translit: Tadrīb al-rāwī fī sharḥ Taqrīb al-Nawāwī
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - تدريب الراوي
    english-gloss:
      - The Training of the Narrator
      - Training the Transmitter
  editions:
    - shamela: 9329
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: دار طيبة
      volumes: 2
  relations:
    commentary-on:
      - al-taqrib-wa-al-taysir
  ids:
    openiti: 0911Suyuti.TadribRawi
  sources:
    - work: kashf
      at: 1/465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-al-suyuti
  name:
    ar: الجامع الصغير في أحاديث البشير النذير
    en: al-Jami al-Saghir
    translit: al-Jāmiʻ al-ṣaghīr fī aḥādīth al-bashīr al-nadhīr
  role: compiler
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - الجامع الصغير
    popular-name:
      - الجامع الصغير وزيادته
    english-gloss:
      - The Small Compendium
      - The Lesser Collection
  editions:
    - shamela: 21659
  relations:
    selection-from:
      - jam-al-jawami-al-suyuti
  ids:
    openiti: 0911Suyuti.JamicSaghir
  sources:
    - work: kashf
      at: 1/560
      for:
        - author
    - work: hadiyya
      at: 1/538
      for:
        - author
  review:
    status: model-labelled

- id: jam-al-jawami-al-suyuti
  name:
    ar: جمع الجوامع
    en: Jam al-Jawami
    translit: Jamʻ al-jawāmiʻ
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    popular-name:
      - الجامع الكبير
  editions:
    - shamela: 127677
      editor: مختار إبراهيم الهائج وعبد الحميد محمد ندا وحسن عيسى عبد الظاهر
      publisher: الأزهر الشريف
      place: القاهرة
      year: 1426/2005
      volumes: 25
  ids:
    openiti: 0911Suyuti.JamicKabir
  sources:
    - work: kashf
      at: 1/598
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-ahadith-al-suyuti
  name:
    ar: جامع الأحاديث
    en: Jami al-Ahadith
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 1438
  note: A modern arrangement of al-Suyuti's hadith compendia.
  sources:
    - work: shamela
      at: "1438"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-al-suyuti
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa-l-Naza'ir
    translit: al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 4
  aliases:
    full-title:
      - الأشباه والنظائر في قواعد وفروع فقه الشافعية
    english-gloss:
      - Resemblances and Similitudes
      - Similarities and Parallels
  editions:
    - shamela: 21719
      publisher: دار الكتب العلمية
      year: 1403/1983
  ids:
    openiti: 0911Suyuti.Ashbah
  sources:
    - work: kashf
      at: 1/100
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-khulafa
  name:
    ar: تاريخ الخلفاء
    en: Tarikh al-Khulafa
    translit: Tārīkh al-khulafāʼ
  genres:
    - history
  prominence: 4
  aliases:
    english-title:
      - History of the Caliphs
      - The History of the Khalifahs Who Took the Right Way
    english-gloss:
      - The History of the Khalifas
  translations:
    - language: tr
      title: Halifeler Tarihi
    - language: id
      title: Sejarah Para Khalifah
  editions:
    - shamela: 11997
      editor: إبراهيم صالح
      canonical: true
      reason: A critical edition.
    - shamela: 30181
      editor: عبد الحميد
    - shamela: 30183
      editor: عكاوي
    - shamela: 30182
      publisher: دار الباز
    - shamela: 11995
      publisher: دار المنهاج
  ids:
    openiti: 0911Suyuti.TarikhKhulafa
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubab-al-nuqul
  name:
    ar: لباب النقول في أسباب النزول
    en: Lubab al-Nuqul
    translit: Lubāb al-nuqūl fī asbāb al-nuzūl
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - لباب النقول
  translations:
    - language: id
      title: Sebab Turunnya Ayat Al-Qur'an
  editions:
    - shamela: 2247
      editor: أحمد عبد الشافي
      publisher: دار الكتب العلمية
      place: بيروت
  sources:
    - work: kashf
      at: 2/1545
      for:
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawi-lil-fatawi
  name:
    ar: الحاوي للفتاوي
    en: al-Hawi li-l-Fatawi
    translit: al-Ḥāwī lil-fatāwī
  genres:
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - فتاوى السيوطي
  editions:
    - shamela: 21723
      publisher: دار الفكر
      place: بيروت
  ids:
    openiti: 0911Suyuti.HawiLiFatawi
  sources:
    - work: kashf
      at: 1/629
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khasais-al-kubra
  name:
    ar: الخصائص الكبرى
    en: al-Khasa'is al-Kubra
    translit: al-Khaṣāʼiṣ al-kubrá
  genres:
    - sira
  prominence: 3
  aliases:
    full-title:
      - كفاية الطالب اللبيب في خصائص الحبيب
  editions:
    - shamela: 6590
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 2
  ids:
    openiti: 0911Suyuti.KhasaisKubra
  sources:
    - work: openiti
      at: 0911Suyuti.KhasaisKubra
      for:
        - author
    - work: shamela
      at: "6590"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muzhir
  name:
    ar: المزهر في علوم اللغة وأنواعها
    en: al-Muzhir
    translit: al-Muzhir fī ʻulūm al-lughah wa-anwāʻihā
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - المزهر
    english-gloss:
      - The Luminous Work concerning the Sciences of Language
  editions:
    - shamela: 6936
      editor: فؤاد علي منصور
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1998
      volumes: 2
  ids:
    openiti: 0911Suyuti.MuzhirFiCulumLugha
  sources:
    - work: kashf
      at: 2/1660
      for:
        - author
  review:
    status: model-labelled

- id: ham-al-hawami
  name:
    ar: همع الهوامع في شرح جمع الجوامع
    en: Ham al-Hawami
    translit: Hamʻ al-hawāmiʻ fī sharḥ Jamʻ al-jawāmiʻ
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - همع الهوامع
  editions:
    - shamela: 6975
      editor: عبد الحميد هنداوي
      publisher: المكتبة التوفيقية
      volumes: 3
  relations:
    commentary-on:
      - jam-al-jawami-fi-al-nahw
  ids:
    openiti: 0911Suyuti.HamcHawamic
  sources:
    - work: hadiyya
      at: 1/544
      for:
        - author
  review:
    status: model-labelled

- id: al-iqtirah-al-suyuti
  name:
    ar: الاقتراح في أصول النحو
    en: al-Iqtirah fi Usul al-Nahw
    translit: al-Iqtirāḥ fī uṣūl al-naḥw
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الاقتراح
  editions:
    - shamela: 14246
      publisher: دار القلم
      place: دمشق
      year: 1409/1989
      canonical: true
      reason: One of two printings of about equal length.
    - shamela: 95692
      editor: عبد الحكيم عطية
      publisher: دار البيروتي
      place: دمشق
      year: 1427/2006
  ids:
    openiti: 0911Suyuti.Iqtirah
  sources:
    - work: kashf
      at: 1/135
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-wuah
  name:
    ar: بغية الوعاة في طبقات اللغويين والنحاة
    en: Bughyat al-Wu'ah
    translit: Bughyat al-wuʻāh fī ṭabaqāt al-lughawīyīn wa-al-nuḥāh
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - بغية الوعاة
  editions:
    - shamela: 6744
      editor: محمد أبو الفضل إبراهيم
      publisher: المكتبة العصرية
      place: صيدا
      volumes: 2
  ids:
    openiti: 0911Suyuti.BughyatWucat
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_607
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-muhadara
  name:
    ar: حسن المحاضرة في تاريخ مصر والقاهرة
    en: Husn al-Muhadara
    translit: Ḥusn al-muḥāḍarah fī tārīkh Miṣr wa-al-Qāhirah
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - حسن المحاضرة
  editions:
    - shamela: 3283
      editor: محمد أبو الفضل إبراهيم
      publisher: دار إحياء الكتب العربية
      year: 1387/1967
      volumes: 2
  ids:
    openiti: 0911Suyuti.HusnMuhadara
  sources:
    - work: kashf
      at: 1/667
      for:
        - author
    - work: hadiyya
      at: 1/538
      for:
        - author
  review:
    status: model-labelled

- id: al-laali-al-masnua
  name:
    ar: اللآلئ المصنوعة في الأحاديث الموضوعة
    en: al-La'ali al-Masnu'a
    translit: al-Laʼāliʼ al-maṣnūʻah fī al-aḥādīth al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - اللآلئ المصنوعة
  editions:
    - shamela: 6062
      editor: أبو عبد الرحمن صلاح بن محمد بن عويضة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 2
  relations:
    abridgement-of:
      - al-mawduat-ibn-al-jawzi
  ids:
    openiti: 0911Suyuti.LaaliMasnuca
  sources:
    - work: kashf
      at: 2/1534
      for:
        - name
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alfiyyat-al-suyuti
  name:
    ar: ألفية السيوطي في علم الحديث
    en: Alfiyyat al-Suyuti
    translit: Alfīyat al-Suyūṭī fī ʻilm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - ألفية السيوطي
    full-title:
      - نظم الدرر في علم الأثر
  editions:
    - shamela: 1089
      editor: عبد المحسن بن محمد القاسم
      year: 1442/2021
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10483
      editor: الفحل
  ids:
    openiti: 0911Suyuti.AlfiyyaFiCilmHadith
  sources:
    - work: kashf
      at: 2/1963
      for:
        - author
  review:
    status: model-labelled

- id: tanwir-al-hawalik
  name:
    ar: تنوير الحوالك شرح موطأ مالك
    en: Tanwir al-Hawalik
    translit: Tanwīr al-ḥawālik sharḥ Muwaṭṭaʼ Mālik
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - تنوير الحوالك
  editions:
    - shamela: 5757
      publisher: المكتبة التجارية الكبرى
      year: 1389/1969
      volumes: 2
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0911Suyuti.TanwirHawalik
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - author
  review:
    status: model-labelled

- id: al-dibaj-ala-sahih-muslim
  name:
    ar: الديباج على صحيح مسلم بن الحجاج
    en: al-Dibaj ala Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - شرح السيوطي على مسلم
  editions:
    - shamela: 1712
      editor: أبو اسحق الحويني الأثري
      publisher: دار ابن عفان
      place: الخبر
      year: 1416/1996
      volumes: 6
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0911Suyuti.DibajCalaMuslim
  sources:
    - work: kashf
      at: 1/762
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-huffaz-al-suyuti
  name:
    ar: طبقات الحفاظ
    en: Tabaqat al-Huffaz
    translit: Ṭabaqāt al-ḥuffāẓ
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 5823
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403
  relations:
    abridgement-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0911Suyuti.TabaqatHuffaz
  sources:
    - work: hadiyya
      at: 1/540
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-al-mufassirin-al-suyuti
  name:
    ar: طبقات المفسرين
    en: Tabaqat al-Mufassirin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6234
      editor: علي محمد عمر
      publisher: مكتبة وهبة
      place: القاهرة
      year: 1396
  ids:
    openiti: 0911Suyuti.TabaqatMufassirin
  sources:
    - work: kashf
      at: 2/1107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-sudur-al-suyuti
  name:
    ar: شرح الصدور بشرح حال الموتى والقبور
    en: Sharh al-Sudur
    translit: Sharḥ al-ṣudūr bi-sharḥ ḥāl al-mawtá wa-al-qubūr
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - شرح الصدور
  translations:
    - language: tr
      title: Kabir Âlemi
  editions:
    - shamela: 6485
      editor: عبد المجيد طعمة حلبي
      publisher: دار المعرفة
      year: 1417/1996
  ids:
    openiti: 0911Suyuti.SharhSudur
  sources:
    - work: kashf
      at: 2/1042
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-al-suyuti
  name:
    ar: عقود الجمان في علم المعاني والبيان
    en: Uqud al-Juman
    translit: ʻUqūd al-jumān fī ʻilm al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - عقود الجمان
  editions:
    - shamela: 97803
      editor: عبد الحميد ضحا
      publisher: دار الإمام مسلم
      place: القاهرة
      year: 1433/2012
  relations:
    versification-of:
      - talkhis-al-miftah
  ids:
    openiti: 0911Suyuti.CuqudJuman
  sources:
    - work: kashf
      at: 2/1154
      for:
        - author
    - work: hadiyya
      at: 1/540
      for:
        - author
    - work: fihrist
      at: work_919
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-janna-al-suyuti
  name:
    ar: مفتاح الجنة في الاحتجاج بالسنة
    en: Miftah al-Janna
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - مفتاح الجنة
  editions:
    - shamela: 4864
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409/1989
  ids:
    openiti: 0911Suyuti.MiftahJanna
  sources:
    - work: kashf
      at: 2/1760
      for:
        - author
    - work: hadiyya
      at: 1/543
      for:
        - author
  review:
    status: model-labelled

- id: al-habaik
  name:
    ar: الحبائك في أخبار الملائك
    en: al-Haba'ik fi Akhbar al-Mala'ik
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الحبائك
    english-title:
      - Angels in Islam
  editions:
    - shamela: 21944
      editor: أبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0911Suyuti.Habaik
  sources:
    - work: kashf
      at: 1/629
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-mardiyya-al-suyuti
  name:
    ar: البهجة المرضية في شرح الألفية
    en: al-Bahja al-Mardiyya
    translit: al-Bahjah al-marḍīyah fī sharḥ al-Alfīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - البهجة المرضية
    popular-name:
      - شرح السيوطي على ألفية ابن مالك
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - author
    - work: fihrist
      at: work_1639
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-zabarjad
  name:
    ar: عقود الزبرجد على مسند الإمام أحمد
    en: Uqud al-Zabarjad
  genres:
    - hadith-commentary
    - grammar
  prominence: 2
  aliases:
    short-title:
      - عقود الزبرجد
  editions:
    - shamela: 14299
      editor: سلمان القضاة
      publisher: دار الجيل
      place: بيروت
      year: 1414/1994
      volumes: 3
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 23077
      editor: حسن موسى الشاعر
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  relations:
    commentary-on:
      - musnad-ahmad
  ids:
    openiti: 0911Suyuti.CuqudZabarjad
  sources:
    - work: kashf
      at: 2/1156
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutarak-al-aqran
  name:
    ar: معترك الأقران في إعجاز القرآن
    en: Mu'tarak al-Aqran
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - معترك الأقران
  editions:
    - shamela: 1417
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1408/1988
      volumes: 3
  ids:
    openiti: 0911Suyuti.MuctarakAqran
  sources:
    - work: kashf
      at: 2/1731
      for:
        - author
    - work: hadiyya
      at: 1/543
      for:
        - author
  review:
    status: model-labelled

- id: al-iklil-al-suyuti
  name:
    ar: الإكليل في استنباط التنزيل
    en: al-Iklil fi Istinbat al-Tanzil
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 1385
      editor: سيف الدين عبد القادر الكاتب
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0911Suyuti.Iklil
  sources:
    - work: kashf
      at: 1/144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qut-al-mughtadhi
  name:
    ar: قوت المغتذي على جامع الترمذي
    en: Qut al-Mughtadhi
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - قوت المغتذي
  editions:
    - shamela: 7562
      year: 1424
      volumes: 2
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  ids:
    openiti: 0911Suyuti.QutMughtadhi
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-suyuti-ala-al-nasai
  name:
    ar: حاشية السيوطي على سنن النسائي
    en: Hashiyat al-Suyuti ala Sunan al-Nasa'i
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - زهر الربى على المجتبى
  editions:
    - shamela: 360
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1406/1986
      volumes: 8
  relations:
    gloss-on:
      - sunan-al-nasai
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
  review:
    status: model-labelled

- id: al-durar-al-muntathira
  name:
    ar: الدرر المنتثرة في الأحاديث المشتهرة
    en: al-Durar al-Muntathira
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الدرر المنتثرة
  editions:
    - shamela: 21542
      editor: محمد بن لطفي الصباغ
      publisher: جامعة الملك سعود
      place: الرياض
  ids:
    openiti: 0911Suyuti.DurarMuntathira
  sources:
    - work: kashf
      at: 1/749
      for:
        - name
        - author
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haya-al-saniyya
  name:
    ar: الهيئة السنية في الهيئة السنية
    en: al-Hay'a al-Saniyya
  genres:
    - other-sciences
  prominence: 1
  aliases:
    popular-name:
      - أسرار الكون
  editions:
    - shamela: 209
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 0911Suyuti.AsrarKawn
  sources:
    - work: kashf
      at: 2/2047
      for:
        - name
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: fihrist
      at: work_2509
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-mudallisin
  name:
    ar: أسماء المدلسين
    en: Asma al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5
      editor: محمود محمد محمود حسن نصار
      publisher: دار الجيل
      place: بيروت
      volumes: 1
  ids:
    openiti: 0911Suyuti.AsmaMudallisin
  sources:
    - work: kashf
      at: 1/846
      for:
        - author
    - work: hadiyya
      at: 1/539
      for:
        - author
  review:
    status: model-labelled

- id: anshab-al-kuthub-fi-ansab-al-kutub
  name:
    ar: أنشاب الكثب في أنساب الكتب
    en: Anshab al-Kuthub fi Ansab al-Kutub
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 30158
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - author
  review:
    status: model-labelled

- id: unmudhaj-al-labib
  name:
    ar: أنموذج اللبيب في خصائص الحبيب
    en: Unmudhaj al-Labib
  role: abridger
  genres:
    - sira
  prominence: 2
  aliases:
    popular-name:
      - الخصائص الصغرى
  editions:
    - shamela: 12824
      year: 1406
      volumes: 1
  relations:
    abridgement-of:
      - al-khasais-al-kubra
  ids:
    openiti: 0911Suyuti.UnmudhajLabib
  sources:
    - work: kashf
      at: 1/185
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_5602
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itmam-al-diraya
  name:
    ar: إتمام الدراية لقراء النقاية
    en: Itmam al-Diraya
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 10733
      editor: إبراهيم العجوز
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  relations:
    commentary-on:
      - al-nuqaya-li-al-suyuti
  ids:
    openiti: 0911Suyuti.ItmamDiraya
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kahhala
      at: 5/128
      for:
        - name
        - author
    - work: fihrist
      at: work_1900
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isaf-al-mubatta
  name:
    ar: إسعاف المبطأ برجال الموطأ
    en: Is'af al-Mubatta
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5849
      publisher: المكتبة التجارية الكبرى
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0911Suyuti.IscafMubatta
  sources:
    - work: kashf
      at: 1/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-khabar-bi-nassihi
  name:
    ar: إفادة الخبر بنصه في زيادة العمر ونقصه
    en: Ifadat al-Khabar bi-Nassihi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37466
      editor: أسامة بن عبد العليم آل عطوة
      publisher: دار ماجد عسيري
      place: جدة
      year: 2000 CE
      volumes: 1
  ids:
    openiti: 0911Suyuti.IfadatKhabar
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-min-riwayat-malik-an-nafi
  name:
    ar: الأربعون من رواية مالك عن نافع
    en: al-Arba'un min Riwayat Malik an Nafi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29569
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1412/1991
  ids:
    openiti: 0911Suyuti.ArbacunaMinRiwayatMalikCanNafic
  sources:
    - work: openiti
      at: 0911Suyuti.ArbacunaMinRiwayatMalikCanNafic
      for:
        - author
    - work: shamela
      at: "29569"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alghaz-al-nahwiyya
  name:
    ar: الألغاز النحوية
    en: al-Alghaz al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - الطراز في الألغاز
  editions:
    - shamela: 29729
      publisher: المكتبة الأزهرية للتراث
      year: 1422
  ids:
    openiti: 0911Suyuti.TirazFiAlghaz
  sources:
    - work: shamela
      at: "29729"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itba-al-suyuti
  name:
    ar: الإتباع
    en: al-Itba
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6935
      editor: كمال مصطفى
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1366/1947
  ids:
    openiti: 0911Suyuti.Ittibac
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - author
  review:
    status: model-labelled

- id: al-izdihar-fi-ma-aqadahu-al-shuara
  name:
    ar: الازدهار في ما عقده الشعراء من الأحاديث والآثار
    en: al-Izdihar fi ma Aqadahu al-Shu'ara
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 733
  ids:
    openiti: 0911Suyuti.Izdihar
  sources:
    - work: kashf
      at: 1/73
      for:
        - author
    - work: hadiyya
      at: 1/535
      for:
        - author
  review:
    status: model-labelled

- id: al-bahr-alladhi-zakhar
  name:
    ar: البحر الذي زخر في شرح ألفية الأثر
    en: al-Bahr alladhi Zakhar
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 7729
      editor: أبو أنس أنيس بن أحمد بن طاهر الأندونوسي
      publisher: مكتبة الغرباء الأثرية
      volumes: 4
  relations:
    commentary-on:
      - alfiyyat-al-suyuti
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - author
  review:
    status: model-labelled

- id: al-tabarri-min-maarrat-al-maarri
  name:
    ar: التبري من معرة المعري
    en: al-Tabarri min Ma'arrat al-Ma'arri
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 781
  ids:
    openiti: 0911Suyuti.TabarriMinMacarratMacarri
  sources:
    - work: kashf
      at: 1/337
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tatrif-fi-al-tashif
  name:
    ar: التطريف في التصحيف
    en: al-Tatrif fi al-Tashif
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6001
      editor: علي حسين البواب
      publisher: دار الفائز
      place: عمّان
      year: 1409
  ids:
    openiti: 0911Suyuti.Tatrif
  sources:
    - work: kashf
      at: 1/415
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawshih-sharh-al-jami-al-sahih
  name:
    ar: التوشيح شرح الجامع الصحيح
    en: al-Tawshih Sharh al-Jami al-Sahih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18176
      editor: رضوان جامع رضوان
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
      volumes: 9
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0911Suyuti.Tawshih
  sources:
    - work: kashf
      at: 1/558
      for:
        - author
  review:
    status: model-labelled

- id: al-rawd-al-aniq-fi-fadl-al-siddiq
  name:
    ar: الروض الأنيق في فضل الصديق
    en: al-Rawd al-Aniq fi Fadl al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 194
  ids:
    openiti: 0911Suyuti.RawdAniqFiFadlSiddiq
  sources:
    - work: kashf
      at: 1/918
      for:
        - author
    - work: hadiyya
      at: 1/539
      for:
        - author
  review:
    status: model-labelled

- id: al-ziyadat-ala-al-mawduat
  name:
    ar: الزيادات على الموضوعات
    en: al-Ziyadat ala al-Mawdu'at
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    popular-name:
      - ذيل اللآلئ المصنوعة
  editions:
    - shamela: 18315
      editor: رامز خالد حاج حسن
      publisher: مكتبة المعارف
      place: الرياض
      year: 1431/2010
      volumes: 2
  relations:
    continuation-of:
      - al-laali-al-masnua
  ids:
    openiti: 0911Suyuti.ZiyadatCalaMawducat
  sources:
    - work: openiti
      at: 0911Suyuti.ZiyadatCalaMawducat
      for:
        - author
    - work: shamela
      at: "18315"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamarikh-fi-ilm-al-tarikh
  name:
    ar: الشماريخ في علم التاريخ
    en: al-Shamarikh fi Ilm al-Tarikh
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7650
      editor: عبد الرحمن حسن محمود
      publisher: مكتبة الآداب
  ids:
    openiti: 0911Suyuti.Shamarikh
  sources:
    - work: kashf
      at: 2/1059
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
    - work: fihrist
      at: work_5606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurar-fi-fadail-umar
  name:
    ar: الغرر في فضائل عمر
    en: al-Ghurar fi Fada'il Umar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 193
  ids:
    openiti: 0911Suyuti.GhurarFiFadailCumar
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
  review:
    status: model-labelled

- id: al-fanid-fi-halawat-al-asanid
  name:
    ar: الفانيد في حلاوة الأسانيد
    en: al-Fanid fi Halawat al-Asanid
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17739
      editor: رمزي سعد الدين دمشقية
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0911Suyuti.Fanid
  sources:
    - work: kashf
      at: 2/1217
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-asbab-wurud-al-hadith
  name:
    ar: اللمع في أسباب ورود الحديث
    en: al-Luma fi Asbab Wurud al-Hadith
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - أسباب ورود الحديث
  editions:
    - shamela: 976
      year: 1416/1996
  ids:
    openiti: 0911Suyuti.LumacFiAsbabHadith
  sources:
    - work: kashf
      at: 1/75
      for:
        - author
    - work: hadiyya
      at: 1/535
      for:
        - author
  review:
    status: model-labelled

- id: al-luma-fi-tahqiq-al-raka
  name:
    ar: اللمعة في تحقيق الركعة لإدراك الجمعة
    en: al-Lum'a fi Tahqiq al-Rak'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6253
      publisher: مكتبة دار العروبة
      place: الكويت
      year: 1407/1987
  ids:
    openiti: 0911Suyuti.LumcaFiTahqiq
  sources:
    - work: kashf
      at: 2/1565
      for:
        - name
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhadarat-wa-al-muhawarat
  name:
    ar: المحاضرات والمحاورات
    en: al-Muhadarat wa-l-Muhawarat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9099
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1424
      volumes: 1
  ids:
    openiti: 0911Suyuti.Muhadarat
  sources:
    - work: kashf
      at: 2/1609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madraj-ila-al-mudraj
  name:
    ar: المدرج إلى المدرج
    en: al-Madraj ila al-Mudraj
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5955
      editor: صبحي البدري السامرائي
      publisher: الدار السلفية
      place: الكويت
  ids:
    openiti: 0911Suyuti.MadrajIlaMudraj
  sources:
    - work: kashf
      at: 2/1644
      for:
        - author
    - work: hadiyya
      at: 1/542
      for:
        - author
  review:
    status: model-labelled

- id: al-muhadhdhab-fima-waqaa-fi-al-quran-min-al-muarrab
  name:
    ar: المهذب فيما وقع في القرآن من المعرب
    en: al-Muhadhdhab fima Waqa'a fi al-Qur'an min al-Mu'arrab
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 26097
      editor: التهامي الراجي الهاشمي
      publisher: مطبعة فضالة
  ids:
    openiti: 0911Suyuti.MuhadhdhabFimaWaqaca
  sources:
    - work: kashf
      at: 2/1914
      for:
        - author
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
    - work: fihrist
      at: work_5629
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafiyya-bi-ikhtisar-al-alfiyya
  name:
    ar: الوفية باختصار الألفية
    en: al-Wafiyya bi-Ikhtisar al-Alfiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 105
      editor: حمزة مصطفى حسن أبو توهة
      publisher: مؤسسة علم لإحياء التراث والخدمات الرقمية
      year: 1440/2019
  relations:
    abridgement-of:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 1/544
      for:
        - author
  review:
    status: model-labelled

- id: buzugh-al-hilal
  name:
    ar: بزوغ الهلال في الخصال الموجبة للظلال
    en: Buzugh al-Hilal
  role: abridger
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 213
  relations:
    abridgement-of:
      - tamhid-al-farsh
  ids:
    openiti: 0911Suyuti.BuzughHilal
  sources:
    - work: kashf
      at: 1/242
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - author
  review:
    status: model-labelled

- id: bast-al-kaff-fi-itmam-al-saff
  name:
    ar: بسط الكف في إتمام الصف
    en: Bast al-Kaff fi Itmam al-Saff
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6257
      publisher: مكتبة دار العروبة
      place: الكويت
  ids:
    openiti: 0911Suyuti.BastKaff
  sources:
    - work: kashf
      at: 1/245
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_5626
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bushra-al-kaib-bi-liqa-al-habib
  name:
    ar: بشرى الكئيب بلقاء الحبيب
    en: Bushra al-Ka'ib bi-Liqa al-Habib
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10924
      editor: عبد الحميد محمد الدرويش
      publisher: دار يعرب للدراسات والنشر والتوزيع
      place: دمشق
      year: 1425/2004
  ids:
    openiti: 0911Suyuti.BushraKaib
  sources:
    - work: kashf
      at: 1/246
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - author
  review:
    status: model-labelled

- id: takhir-al-zulama-ila-yawm-al-qiyama
  name:
    ar: تأخير الظلامة إلى يوم القيامة
    en: Ta'khir al-Zulama ila Yawm al-Qiyama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96851
      editor: أبو المنذر المنياوي
      canonical: true
      reason: The largest of the rows.
    - shamela: 11429
  ids:
    openiti: 0911Suyuti.TakhirZalama
  sources:
    - work: kashf
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhir-al-khawass-min-akadhib-al-qussas
  name:
    ar: تحذير الخواص من أكاذيب القصاص
    en: Tahdhir al-Khawass min Akadhib al-Qussas
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6073
      editor: محمد الصباغ
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1394/1974
  ids:
    openiti: 0911Suyuti.TahdhirKhawass
  sources:
    - work: kashf
      at: 1/355
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-abrar-bi-nukat-al-adhkar
  name:
    ar: تحفة الأبرار بنكت الأذكار للنووي
    en: Tuhfat al-Abrar bi-Nukat al-Adhkar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 21560
      editor: محيي الدين مستو
      publisher: مكتبة دار التراث
      place: المدينة المنورة
      year: 1407/1987
  relations:
    study-of:
      - al-adhkar-al-nawawi
  ids:
    openiti: 0911Suyuti.TuhfatAbrar
  sources:
    - work: kashf
      at: 1/360
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-mutasi-al-suyuti
  name:
    ar: تذكرة المؤتسي فيمن حدث ونسي
    en: Tadhkirat al-Mu'tasi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6021
      editor: صبحي البدري السامرائي
      publisher: الدار السلفية
      place: الكويت
      year: 1404
  ids:
    openiti: 0911Suyuti.TadhkiratMutasi
  sources:
    - work: kashf
      at: 1/391
      for:
        - author
    - work: hadiyya
      at: 1/537
      for:
        - author
  review:
    status: model-labelled

- id: taqrir-al-istinad
  name:
    ar: تقرير الاستناد في تفسير الاجتهاد
    en: Taqrir al-Istinad
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6344
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الدعوة
      place: الإسكندرية
      year: 1403
  ids:
    openiti: 0911Suyuti.TakrirIstinad
  sources:
    - work: kashf
      at: 1/466
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - author
  review:
    status: model-labelled

- id: tamhid-al-farsh
  name:
    ar: تمهيد الفرش في الخصال الموجبة لظل العرش
    en: Tamhid al-Farsh
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 222
  ids:
    openiti: 0911Suyuti.TamhidFarsh
  sources:
    - work: kashf
      at: 1/483
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanasuq-al-durar-fi-tanasub-al-suwar
  name:
    ar: تناسق الدرر في تناسب السور
    en: Tanasuq al-Durar fi Tanasub al-Suwar
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - أسرار ترتيب القرآن
  editions:
    - shamela: 9992
      editor: عبد القادر أحمد عطا ومرزوق علي إبراهيم
      publisher: دار الفضيلة
      place: القاهرة
      year: 1422/2002
  ids:
    openiti: 0911Suyuti.AsrarTartibQuran
  sources:
    - work: kashf
      at: 1/485
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jahd-al-qariha-fi-tajrid-al-nasiha
  name:
    ar: جهد القريحة في تجريد النصيحة
    en: Jahd al-Qariha fi Tajrid al-Nasiha
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 151020
      editor: علي سامي النشار والسيدة سعاد علي عبد الرازق
      publisher: مجمع البحوث الإسلامية
  relations:
    abridgement-of:
      - al-radd-ala-al-mantiqiyyin
  ids:
    openiti: 0911Suyuti.JuhdQariha
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jiyad-al-musalsalat
  name:
    ar: جياد المسلسلات
    en: Jiyad al-Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11479
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0911Suyuti.JiyadMusalsalat
  sources:
    - work: kashf
      at: 1/623
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-samt-fi-al-samt
  name:
    ar: حسن السمت في الصمت
    en: Husn al-Samt fi al-Samt
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36951
      editor: أحمد محمد سليمان
      publisher: دار العلم والإيمان
      year: 2010 CE
  ids:
    openiti: 0911Suyuti.HusnSamt
  sources:
    - work: kashf
      at: 1/666
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amr-bi-al-ittiba
  name:
    ar: الأمر بالاتباع والنهي عن الابتداع
    en: al-Amr bi-l-Ittiba
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - حقيقة السنة والبدعة
  editions:
    - shamela: 248
      editor: ذيب بن مصري بن ناصر القحطاني
      publisher: مطابع الرشيد
      year: 1409
  ids:
    openiti: 0911Suyuti.AmrBiIttibac
  sources:
    - work: fihrist
      at: work_2753
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.AmrBiIttibac
      for:
        - author
    - work: shamela
      at: "248"
      for:
        - author
  review:
    status: model-labelled

- id: daf-al-tashni-fi-masalat-al-tasmi
  name:
    ar: دفع التشنيع في مسألة التسميع
    en: Daf al-Tashni fi Mas'alat al-Tasmi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6260
      publisher: مكتبة دار العروبة
      place: الكويت
      year: 1407
  ids:
    openiti: 0911Suyuti.DafcTashnic
  sources:
    - work: kashf
      at: 1/756
      for:
        - name
        - author
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-qada-wa-taqallud-al-ahkam
  name:
    ar: ذم القضاء وتقلد الأحكام
    en: Dhamm al-Qada wa-Taqallud al-Ahkam
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36040
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      year: 1411/1991
  ids:
    openiti: 0911Suyuti.DhammQada
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
  review:
    status: model-labelled

- id: dhamm-al-maks
  name:
    ar: ذم المكس
    en: Dhamm al-Maks
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36041
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      year: 1411/1991
  ids:
    openiti: 0911Suyuti.DhammMaks
  sources:
    - work: kashf
      at: 1/828
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-tabaqat-al-huffaz
  name:
    ar: ذيل طبقات الحفاظ
    en: Dhayl Tabaqat al-Huffaz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7315
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 5
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0911Suyuti.DhaylTabaqatHuffaz
  sources:
    - work: openiti
      at: 0911Suyuti.DhaylTabaqatHuffaz
      for:
        - author
    - work: shamela
      at: "7315"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rih-al-nisrin
  name:
    ar: ريح النسرين فيمن عاش من الصحابة مائة وعشرين
    en: Rih al-Nisrin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5802
      editor: عدنان أحمد مجود
      publisher: دار الوفاء
      place: جدة
      year: 1405/1985
  ids:
    openiti: 0911Suyuti.RihNisrin
  sources:
    - work: kashf
      at: 1/939
      for:
        - name
        - author
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: fihrist
      at: work_5616
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabab-wad-ilm-al-arabiyya
  name:
    ar: سبب وضع علم العربية
    en: Sabab Wad Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6993
      editor: مروان العطية
      publisher: دار الهجرة
      place: بيروت
      year: 1409/1988
  ids:
    openiti: 0911Suyuti.SababWadc
  sources:
    - work: kashf
      at: 1/30
      for:
        - author
    - work: hadiyya
      at: 1/535
      for:
        - author
  review:
    status: model-labelled

- id: sharh-sunan-ibn-majah-li-al-suyuti-wa-ghayrihi
  name:
    ar: شرح سنن ابن ماجه للسيوطي وغيره
    en: Sharh Sunan Ibn Majah li-l-Suyuti wa-Ghayrihi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 791
      publisher: قديمي كتب خانة
      place: كراتشي
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: sharh-shawahid-al-mughni
  name:
    ar: شرح شواهد المغني
    en: Sharh Shawahid al-Mughni
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 17724
  relations:
    commentary-on:
      - mughni-al-labib
  ids:
    openiti: 0911Suyuti.SharhShawahidMughni
  sources:
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-sahib-al-dhawq-al-salim
  name:
    ar: صفة صاحب الذوق السليم
    en: Sifat Sahib al-Dhawq al-Salim
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1345
      publisher: دار ابن حزم
      year: 1415/1994
  ids:
    openiti: 0911Suyuti.SifatSahibDhawqSalim
  sources:
    - work: openiti
      at: 0911Suyuti.SifatSahibDhawqSalim
      for:
        - author
  review:
    status: model-labelled

- id: sawn-al-mantiq-wa-al-kalam
  name:
    ar: صون المنطق والكلام عن فني المنطق والكلام
    en: Sawn al-Mantiq wa-l-Kalam
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - صون المنطق
  editions:
    - shamela: 151019
      editor: علي سامي النشار والسيدة سعاد علي عبد الرازق
      publisher: مجمع البحوث الإسلامية
  ids:
    openiti: 0911Suyuti.SawnMantiq
  sources:
    - work: kashf
      at: 2/1084
      for:
        - author
  review:
    status: model-labelled

- id: tawq-al-hamama-li-al-suyuti
  name:
    ar: طوق الحمامة
    en: Tawq al-Hamama
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5396
  ids:
    openiti: 0911Suyuti.TawqHamama
  sources:
    - work: kashf
      at: 2/1118
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ushariyyat-al-suyuti
  name:
    ar: عشاريات السيوطي
    en: Ushariyyat al-Suyuti
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30315
  ids:
    openiti: 0911Suyuti.Cushariyyat
  sources:
    - work: shamela
      at: "30315"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadd-al-wia
  name:
    ar: فض الوعاء في أحاديث رفع اليدين بالدعاء
    en: Fadd al-Wi'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6262
      publisher: مكتبة المنار
  ids:
    openiti: 0911Suyuti.FaddWica
  sources:
    - work: shamela
      at: "6262"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubb-al-lubab-fi-tahrir-al-ansab
  name:
    ar: لب اللباب في تحرير الأنساب
    en: Lubb al-Lubab fi Tahrir al-Ansab
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - لب اللباب
  editions:
    - shamela: 7418
      publisher: دار صادر
      place: بيروت
  relations:
    abridgement-of:
      - al-lubab-fi-tahdhib-al-ansab
  ids:
    openiti: 0911Suyuti.LubbLubab
  sources:
    - work: hadiyya
      at: 1/542
      for:
        - author
    - work: fihrist
      at: work_250
      for:
        - author
  review:
    status: model-labelled

- id: ma-rawahu-al-asatin
  name:
    ar: ما رواه الأساطين في عدم المجيء إلى السلاطين
    en: Ma Rawahu al-Asatin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 191
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      year: 1411/1991
  sources:
    - work: kashf
      at: 2/1574
      for:
        - author
    - work: hadiyya
      at: 1/542
      for:
        - author
  review:
    status: model-labelled

- id: marasid-al-matali
  name:
    ar: مراصد المطالع في تناسب المقاطع والمطالع
    en: Marasid al-Matali
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38158
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1426
  ids:
    openiti: 0911Suyuti.MarasidMatalic
  sources:
    - work: kashf
      at: 2/1652
      for:
        - author
  review:
    status: model-labelled

- id: mirqat-al-suud
  name:
    ar: مرقاة الصعود إلى سنن أبي داود
    en: Mirqat al-Su'ud
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 150639
      editor: محمد شايب شريف
      publisher: دار ابن حزم
      place: بيروت
      year: 1433/2012
      volumes: 3
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0911Suyuti.MirqatSucud
  sources:
    - work: hadiyya
      at: 1/542
      for:
        - author
  review:
    status: model-labelled

- id: matla-al-badrayn
  name:
    ar: مطلع البدرين فيمن يؤتى أجره مرتين
    en: Matla al-Badrayn
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 26551
      editor: سليم بن عيد الهلالي
      publisher: دار الهجرة
      year: 1410/1989
  ids:
    openiti: 0911Suyuti.MatlacBadrayn
  sources:
    - work: kashf
      at: 2/1719
      for:
        - name
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-maqalid-al-ulum
  name:
    ar: معجم مقاليد العلوم في الحدود والرسوم
    en: Mu'jam Maqalid al-Ulum
  attribution: disputed
  attribution_note: It is printed under al-Suyuti's name, but is held to be older than he is.
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7039
      editor: محمد إبراهيم عبادة
      publisher: مكتبة الآداب
      place: القاهرة
      year: 1424/2004
      volumes: 1
  ids:
    openiti: 0911Suyuti.MucjamMaqalid
  sources:
    - work: openiti
      at: 0911Suyuti.MucjamMaqalid
      for:
        - author
    - work: shamela
      at: "7039"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mufhamat-al-aqran
  name:
    ar: مفحمات الأقران في مبهمات القرآن
    en: Mufhamat al-Aqran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 26582
      editor: مصطفى ديب البغا
      publisher: مؤسسة علوم القرآن
      place: دمشق
      year: 1403/1982
  ids:
    openiti: 0911Suyuti.MufhimatAqran
  sources:
    - work: kashf
      at: 2/1771
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-suyuti
  name:
    ar: مقامات السيوطي
    en: Maqamat al-Suyuti
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 28112
      publisher: مطبعة الجوائب
      year: 1298
      volumes: 1
  ids:
    openiti: 0911Suyuti.Maqamat
  sources:
    - work: kashf
      at: 2/1785
      for:
        - author
    - work: fihrist
      at: work_20577
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahil-al-safa
  name:
    ar: مناهل الصفا في تخريج أحاديث الشفا
    en: Manahil al-Safa
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 95829
      editor: سمير القاضي
      publisher: مؤسسة الكتب الثقافية
      year: 1408/1988
  relations:
    study-of:
      - al-shifa-qadi-iyad
  ids:
    openiti: 0911Suyuti.ManahilSafa
  sources:
    - work: hadiyya
      at: 1/543
      for:
        - author
  review:
    status: model-labelled

- id: nuzhat-al-julasa-fi-ashar-al-nisa
  name:
    ar: نزهة الجلساء في أشعار النساء
    en: Nuzhat al-Julasa fi Ash'ar al-Nisa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8200
      publisher: مكتبة القرآن
      volumes: 1
  ids:
    openiti: 0911Suyuti.NuzhatJulasa
  sources:
    - work: kashf
      at: 2/1941
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-iqyan
  name:
    ar: نظم العقيان في أعيان الأعيان
    en: Nazm al-Iqyan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9061
      editor: فيليب حتي
      publisher: المطبعة السورية الأمريكية
      year: 1928 CE
  ids:
    openiti: 0911Suyuti.NazmCiqyan
  sources:
    - work: kashf
      at: 2/1963
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - author
  review:
    status: model-labelled

- id: nawahid-al-abkar
  name:
    ar: نواهد الأبكار وشوارد الأفكار
    en: Nawahid al-Abkar
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - حاشية السيوطي على تفسير البيضاوي
  editions:
    - shamela: 29882
      publisher: جامعة أم القرى
      year: 1424
      volumes: 3
  relations:
    gloss-on:
      - tafsir-al-baydawi
  ids:
    openiti: 0911Suyuti.NawahidAbkar
  sources:
    - work: kashf
      at: 2/1981
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-luma-fi-khasais-al-jumua
  name:
    ar: نور اللمعة في خصائص الجمعة
    en: Nur al-Lum'a fi Khasa'is al-Jumu'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10747
      publisher: دار الكتب العلمية
      year: 1407/1987
  ids:
    openiti: 0911Suyuti.LumcaFiKhasaisJumca
  sources:
    - work: kashf
      at: 2/1565
      for:
        - author
    - work: hadiyya
      at: 1/542
      for:
        - author
  review:
    status: model-labelled

- id: al-budur-al-safira
  name:
    ar: البدور السافرة في أمور الآخرة
    en: al-Budur al-Safira fi Umur al-Akhira
    translit: al-Budūr al-sāfirah fī umūr al-ākhirah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0911Suyuti.BudurSafira
  sources:
    - work: kashf
      at: 1/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_10409
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.BudurSafira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natijat-al-fikr
  name:
    ar: نتيجة الفكر في الجهر بالذكر
    en: Natijat al-Fikr fi al-Jahr bi-l-Dhikr
    translit: Natījat al-fikr fī al-jahr bi-al-dhikr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1926
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
    - work: idah
      at: 2/623
      for:
        - author
    - work: fihrist
      at: work_5084
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasail-ila-marifat-al-awail
  name:
    ar: الوسائل إلى معرفة الأوائل
    en: al-Wasa'il ila Ma'rifat al-Awa'il
    translit: al-Wasāʼil ilá maʻrifat al-awāʼil
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/2007
      for:
        - name
        - author
    - work: hadiyya
      at: 1/539
      for:
        - author
    - work: fihrist
      at: work_20312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shama-al-mudiyya-fi-ilm-al-arabiyya
  name:
    ar: الشمعة المضية في علم العربية
    en: al-Sham'a al-Mudiyya fi Ilm al-Arabiyya
    translit: al-Shamʻah al-muḍīyah fī ʻilm al-ʻArabīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1065
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tathbit-inda-al-tabyit
  name:
    ar: التثبيت عند التبييت
    en: al-Tathbit inda al-Tabyit
    translit: al-Tathbīt ʻinda al-tabyīt
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/344
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: idah
      at: 1/226
      for:
        - name
        - author
    - work: fihrist
      at: work_6
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thughur-al-basima
  name:
    ar: الثغور الباسمة في مناقب السيدة فاطمة
    en: al-Thughur al-Basima fi Manaqib al-Sayyida Fatima
    translit: al-Thughūr al-bāsimah fī manāqib al-Sayyidah Fāṭimah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0911Suyuti.ThughurBasima
  sources:
    - work: kashf
      at: 1/521
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.ThughurBasima
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-sawi-wa-al-manhal-al-rawi
  name:
    ar: المنهج السوي والمنهل الروي في الطب النبوي
    en: al-Manhaj al-Sawi wa-l-Manhal al-Rawi fi al-Tibb al-Nabawi
    translit: al-Manhaj al-sawī wa-al-manhal al-rawī fī al-ṭibb al-nabawī
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1882
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
    - work: fihrist
      at: work_5737
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-adhkiya
  name:
    ar: إنباء الأذكياء بحياة الأنبياء
    en: Inba al-Adhkiya bi-Hayat al-Anbiya
    translit: Inbāʼ al-adhkiyāʼ bi-ḥayāt al-anbiyāʼ
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/172
      for:
        - author
    - work: hadiyya
      at: 1/536
      for:
        - author
    - work: fihrist
      at: work_2513
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-daraj-al-munifa
  name:
    ar: الدرج المنيفة في الآباء الشريفة
    en: al-Daraj al-Munifa fi al-Aba al-Sharifa
    translit: al-Daraj al-munīfah fī al-ābāʼ al-sharīfah
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/745
      for:
        - name
        - author
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: fihrist
      at: work_2511
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siham-al-isaba
  name:
    ar: سهام الإصابة في الدعوات المستجابة
    en: Siham al-Isaba fi al-Da'awat al-Mustajaba
    translit: Sihām al-iṣābah fī al-daʻawāt al-mustajābah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1009
      for:
        - author
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: fihrist
      at: work_348
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-salsala
  name:
    ar: كشف الصلصلة عن وصف الزلزلة
    en: Kashf al-Salsala an Wasf al-Zalzala
    translit: Kashf al-ṣalṣalah ʻan waṣf al-zalzalah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1491
      for:
        - name
        - author
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
    - work: fihrist
      at: work_1257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zafar-bi-qalm-al-zufr
  name:
    ar: الظفر بقلم الظفر
    en: al-Zafar bi-Qalm al-Zufr
    translit: al-Ẓafar bi-qalm al-ẓufr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1119
      for:
        - name
        - author
    - work: hadiyya
      at: 1/540
      for:
        - name
        - author
    - work: fihrist
      at: work_5085
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilqam-al-hajar
  name:
    ar: إلقام الحجر لمن زكى ساب أبي بكر وعمر
    en: Ilqam al-Hajar li-man Zakka Sabb Abi Bakr wa-Umar
    translit: Ilqām al-ḥajar li-man zakká sābb Abī Bakr wa-ʻUmar
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/158
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: fihrist
      at: work_5086
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-julasa
  name:
    ar: تحفة الجلساء برؤية الله للنساء
    en: Tuhfat al-Julasa bi-Ru'yat Allah li-l-Nisa
    translit: Tuḥfat al-julasāʼ bi-ruʼyat Allāh lil-nisāʼ
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/364
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: fihrist
      at: work_2514
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-halak
  name:
    ar: تنوير الحلك في إمكان رؤية النبي والملك
    en: Tanwir al-Halak fi Imkan Ru'yat al-Nabi wa-l-Malak
    translit: Tanwīr al-ḥalak fī imkān ruʼyat al-Nabī wa-al-malak
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/194
      for:
        - author
      says:
        name: أنوار الحلك في إمكان رؤية النبي والملك
    - work: hadiyya
      at: 1/536
      for:
        - author
    - work: fihrist
      at: work_5429
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-basim
  name:
    ar: الزهر الباسم فيما يزوج فيه الحاكم
    en: al-Zahr al-Basim fima Yuzawwiju Fihi al-Hakim
    translit: al-Zahr al-bāsim fīmā yuzawwiju fīhi al-ḥākim
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/958
      for:
        - name
        - author
    - work: hadiyya
      at: 1/539
      for:
        - author
      says:
        name: الزهر الباسم فيما يزوج به الحاكم
    - work: fihrist
      at: work_347
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tulu-al-thurayya
  name:
    ar: طلوع الثريا بإظهار ما كان خفيا
    en: Tulu al-Thurayya bi-Izhar ma Kana Khafiyyan
    translit: Ṭulūʻ al-thurayyā bi-iẓhār mā kāna khafīyan
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1115
      for:
        - author
    - work: hadiyya
      at: 1/540
      for:
        - author
    - work: fihrist
      at: work_5613
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihya-al-mayt
  name:
    ar: إحياء الميت بفضائل أهل البيت
    en: Ihya al-Mayt bi-Fada'il Ahl al-Bayt
    translit: Iḥyāʼ al-mayt bi-faḍāʼil Ahl al-Bayt
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/25
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: fihrist
      at: work_834
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-rawahu-al-waun
  name:
    ar: ما رواه الواعون في أخبار الطاعون
    en: Ma Rawahu al-Wa'un fi Akhbar al-Ta'un
    translit: Mā rawāhu al-wāʻūn fī akhbār al-ṭāʻūn
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1574
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_1258
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tazyin-al-araik
  name:
    ar: تزيين الأرائك في إرسال النبي إلى الملائك
    en: Tazyin al-Ara'ik fi Irsal al-Nabi ila al-Mala'ik
    translit: Tazyīn al-arāʼik fī irsāl al-Nabī ilá al-malāʼik
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/402
      for:
        - author
      says:
        name: تزيين الأرائك في إرسال نبينا إلى الملائك
    - work: hadiyya
      at: 1/537
      for:
        - author
      says:
        name: تزيين الأرائك في ارسال نبينا إلى الملائك
    - work: fihrist
      at: work_2512
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ghabi
  name:
    ar: تنبيه الغبي بتبرئة ابن عربي
    en: Tanbih al-Ghabi bi-Tabri'at Ibn Arabi
    translit: Tanbīh al-ghabī bi-tabriʼat Ibn ʻArabī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/488
      for:
        - author
    - work: hadiyya
      at: 1/537
      for:
        - author
    - work: fihrist
      at: work_4512
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abwab-al-saada
  name:
    ar: أبواب السعادة في أسباب الشهادة
    en: Abwab al-Sa'ada fi Asbab al-Shahada
    translit: Abwāb al-saʻādah fī asbāb al-shahādah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: fihrist
      at: work_5087
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-firqa
  name:
    ar: إتحاف الفرقة برفو الخرقة
    en: Ithaf al-Firqa bi-Rafw al-Khirqa
    translit: Itḥāf al-firqah bi-rafw al-khirqah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: fihrist
      at: work_5619
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akhbar-al-mathura
  name:
    ar: الأخبار المأثورة في الاطلاء بالنورة
    en: al-Akhbar al-Ma'thura fi al-Ittila bi-l-Nura
    translit: al-Akhbār al-maʼthūrah fī al-iṭṭilāʼ bi-al-nūrah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/29
      for:
        - name
        - author
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: fihrist
      at: work_5625
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-kiram
  name:
    ar: تحفة الكرام بأخبار الأهرام
    en: Tuhfat al-Kiram bi-Akhbar al-Ahram
    translit: Tuḥfat al-kirām bi-akhbār al-ahrām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/372
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: fihrist
      at: work_2304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-maqsid
  name:
    ar: حسن المقصد في عمل المولد
    en: Husn al-Maqsid fi Amal al-Mawlid
    translit: Ḥusn al-maqṣid fī ʻamal al-mawlid
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/667
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - author
    - work: fihrist
      at: work_5607
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatf-al-thamar
  name:
    ar: قطف الثمر في موافقات عمر
    en: Qatf al-Thamar fi Muwafaqat Umar
    translit: Qaṭf al-thamar fī muwāfaqāt ʻUmar
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1353
      for:
        - name
        - author
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
    - work: fihrist
      at: work_5604
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-ajwibat-al-asila-al-saba
  name:
    ar: اللمعة في أجوبة الأسئلة السبعة
    en: al-Lum'a fi Ajwibat al-As'ila al-Sab'a
    translit: al-Lumʻah fī ajwibat al-asʼilah al-sabʻah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1565
      for:
        - name
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
    - work: fihrist
      at: work_5614
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wusul-al-amani
  name:
    ar: وصول الأماني بأصول التهاني
    en: Wusul al-Amani bi-Usul al-Tahani
    translit: Wuṣūl al-amānī bi-uṣūl al-tahānī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/2014
      for:
        - name
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: fihrist
      at: work_345
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inafa-fi-rutbat-al-khilafa
  name:
    ar: الإنافة في رتبة الخلافة
    en: al-Inafa fi Rutbat al-Khilafa
    translit: al-Ināfah fī rutbat al-khilāfah
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/170
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_346
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-tamyiz-al-awqaf
  name:
    ar: الإنصاف في تمييز الأوقاف
    en: al-Insaf fi Tamyiz al-Awqaf
    translit: al-Inṣāf fī tamyīz al-awqāf
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: fihrist
      at: work_5088
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masabih-fi-salat-al-tarawih
  name:
    ar: المصابيح في صلاة التراويح
    en: al-Masabih fi Salat al-Tarawih
    translit: al-Maṣābīḥ fī ṣalāt al-tarāwīḥ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1702
      for:
        - name
        - author
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
    - work: fihrist
      at: work_5628
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munjali-fi-tatawwur-al-wali
  name:
    ar: المنجلي في تطور الولي
    en: al-Munjali fi Tatawwur al-Wali
    translit: al-Munjalī fī taṭawwur al-walī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1859
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - author
    - work: fihrist
      at: work_2285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalim-al-tayyib-wa-al-qawl-al-mukhtar
  name:
    ar: الكلم الطيب والقول المختار في المأثور من الدعوات والأذكار
    en: al-Kalim al-Tayyib wa-l-Qawl al-Mukhtar fi al-Ma'thur min al-Da'awat wa-l-Adhkar
    translit: al-Kalim al-ṭayyib wa-al-qawl al-mukhtār fī al-maʼthūr min al-daʻawāt wa-al-adhkār
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1506
      for:
        - name
        - author
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-anbiya-an-tasfih-al-aghbiya
  name:
    ar: تنزيه الأنبياء عن تسفيه الأغبياء
    en: Tanzih al-Anbiya an Tasfih al-Aghbiya
    translit: Tanzīh al-anbiyāʼ ʻan tasfīh al-aghbiyāʼ
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/494
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-masir-fi-al-fihrist-al-saghir
  name:
    ar: زاد المسير في الفهرست الصغير
    en: Zad al-Masir fi al-Fihrist al-Saghir
    translit: Zād al-masīr fī al-fihrist al-ṣaghīr
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: kashf
      at: 2/947
      for:
        - author
    - work: hadiyya
      at: 1/539
      for:
        - author
  review:
    status: model-labelled

- id: tarjuman-al-quran-fi-al-tafsir-al-musnad
  name:
    ar: ترجمان القرآن في التفسير المسند
    en: Tarjuman al-Qur'an fi al-Tafsir al-Musnad
    translit: Tarjumān al-Qurʼān fī al-tafsīr al-musnad
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/397
      for:
        - name
        - author
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minha-fi-al-subha
  name:
    ar: المنحة في السبحة
    en: al-Minha fi al-Subha
    translit: al-Minḥah fī al-subḥah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1860
      for:
        - name
        - author
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
    - work: fihrist
      at: work_5609
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhyil-wa-al-tadhnib
  name:
    ar: التذييل والتذنيب على نهاية الغريب
    en: al-Tadhyil wa-l-Tadhnib ala Nihayat al-Gharib
    translit: al-Tadhyīl wa-al-tadhnīb ʻalá Nihāyat al-gharīb
  genres:
    - dictionaries
  prominence: 2
  relations:
    continuation-of:
      - al-nihaya-fi-gharib-al-hadith
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: idah
      at: 1/278
      for:
        - name
        - author
    - work: fihrist
      at: work_6531
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahbir-fi-ilm-al-tafsir
  name:
    ar: التحبير في علم التفسير
    en: al-Tahbir fi Ilm al-Tafsir
    translit: al-Taḥbīr fī ʻilm al-tafsīr
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/354
      for:
        - author
    - work: hadiyya
      at: 1/536
      for:
        - author
    - work: idah
      at: 1/230
      for:
        - author
  review:
    status: model-labelled

- id: mizan-al-madala-fi-shan-al-basmala
  name:
    ar: ميزان المعدلة في شأن البسملة
    en: Mizan al-Ma'dala fi Sha'n al-Basmala
  genres:
    - quranic-sciences
  prominence: 1
  ids:
    openiti: 0911Suyuti.MizanMacdala
  sources:
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
    - work: kashf
      at: 2/1918
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.MizanMacdala
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-muhtadin-ila-nusrat-al-mujtahidin
  name:
    ar: إرشاد المهتدين إلى نصرة المجتهدين
    en: Irshad al-Muhtadin ila Nusrat al-Mujtahidin
  genres:
    - usul-al-fiqh
  prominence: 1
  ids:
    openiti: 0911Suyuti.IrshadMuhtadin
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/67
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.IrshadMuhtadin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-jalad-inda-faqd-al-walad
  name:
    ar: فضل الجلد عند فقد الولد
    en: Fadl al-Jalad inda Faqd al-Walad
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0911Suyuti.FadlJalad
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
    - work: kashf
      at: 2/1278
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.FadlJalad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-al-taassuf-fi-ikhwat-yusuf
  name:
    ar: دفع التعسف في إخوة يوسف
    en: Daf al-Ta'assuf fi Ikhwat Yusuf
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: fihrist
      at: work_5615
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itmam-al-nima
  name:
    ar: إتمام النعمة في اختصاص الإسلام بهذه الأمة
    en: Itmam al-Ni'ma fi Ikhtisas al-Islam bi-Hadhihi al-Umma
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/8
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-habl-al-wathiq-fi-nusrat-al-siddiq
  name:
    ar: الحبل الوثيق في نصرة الصديق
    en: al-Habl al-Wathiq fi Nusrat al-Siddiq
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/629
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamail-al-zahr-fi-fadail-al-suwar
  name:
    ar: خمائل الزهر في فضائل السور
    en: Khama'il al-Zahr fi Fada'il al-Suwar
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/723
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nathir-fi-qiraat-ibn-kathir
  name:
    ar: الدر النثير في قراءة ابن كثير
    en: al-Durr al-Nathir fi Qira'at Ibn Kathir
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/735
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qudhadha-fi-tahqiq-mahall-al-istiadha
  name:
    ar: القذاذة في تحقيق محل الاستعاذة
    en: al-Qudhadha fi Tahqiq Mahall al-Isti'adha
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
    - work: kashf
      at: 2/1316
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maani-al-daqiqa-fi-idrak-al-haqiqa
  name:
    ar: المعاني الدقيقة في إدراك الحقيقة
    en: al-Ma'ani al-Daqiqa fi Idrak al-Haqiqa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
    - work: kashf
      at: 2/1729
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yad-al-busta-fi-tayin-al-salat-al-wusta
  name:
    ar: اليد البسطى في تعيين الصلاة الوسطى
    en: al-Yad al-Busta fi Ta'yin al-Salat al-Wusta
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: kashf
      at: 2/2050
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-shan-al-hubshan
  name:
    ar: رفع شأن الحبشان
    en: Raf Sha'n al-Hubshan
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0911Suyuti.RafcShanHubshan
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: kashf
      at: 1/910
      for:
        - name
        - author
    - work: openiti
      at: 0911Suyuti.RafcShanHubshan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thalj-al-fuad-fi-lubs-al-sawad
  name:
    ar: ثلج الفؤاد في لبس السواد
    en: Thalj al-Fu'ad fi Lubs al-Sawad
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - author
      says:
        name: ثلج الفؤاد في أحاديث لبس السواد
    - work: fihrist
      at: work_5605
      for:
        - name
        - author
    - work: kashf
      at: 1/523
      for:
        - author
      says:
        name: ثلج الفؤاد في أحاديث لبس السواد
  review:
    status: model-labelled

- id: raf-al-khidr-an-qat-al-sidr
  name:
    ar: رفع الخدر عن قطع السدر
    en: Raf al-Khidr an Qat al-Sidr
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
    - work: fihrist
      at: work_341
      for:
        - name
        - author
    - work: kashf
      at: 1/910
      for:
        - author
      says:
        name: رفع الحذر عن قطع السدر
  review:
    status: model-labelled

- id: qalaid-al-fawaid-wa-shawarid-al-faraid
  name:
    ar: قلائد الفوائد وشوارد الفرائد
    en: Qala'id al-Fawa'id wa-Shawarid al-Fara'id
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
    - work: fihrist
      at: work_5634
      for:
        - name
        - author
    - work: kashf
      at: 2/1354
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musamarat-al-sumu-fi-daw-al-shumu
  name:
    ar: مسامرة السموع في ضوء الشموع
    en: Musamarat al-Sumu fi Daw al-Shumu
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/542
      for:
        - name
        - author
    - work: fihrist
      at: work_5612
      for:
        - name
        - author
    - work: kashf
      at: 2/1665
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahadduth-bi-nimat-allah
  name:
    ar: التحدث بنعمة الله
    en: al-Tahadduth bi-Ni'mat Allah
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - author
    - work: kashf
      at: 1/355
      for:
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zajr-bi-l-hajr
  name:
    ar: الزجر بالهجر
    en: al-Zajr bi-l-Hajr
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: fihrist
      at: work_5621
      for:
        - name
        - author
    - work: kashf
      at: 2/954
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbia-bi-man-yabathuhu-allah-ala-ras-kull-mia
  name:
    ar: التنبئة بمن يبعثه الله على رأس كل مائة
    en: al-Tanbi'a bi-Man Yab'athuhu Allah ala Ra's Kull Mi'a
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_5630
      for:
        - name
        - author
    - work: kashf
      at: 1/486
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-bariza-wa-l-kamina
  name:
    ar: الفوائد البارزة والكامنة في النعم الظاهرة والباطنة
    en: al-Fawa'id al-Bariza wa-l-Kamina fi al-Ni'am al-Zahira wa-l-Batina
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - name
        - author
    - work: tdv
      at: suyuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-fasih-fi-tayin-al-dhabih
  name:
    ar: القول الفصيح في تعيين الذبيح
    en: al-Qawl al-Fasih fi Ta'yin al-Dhabih
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - author
      says:
        name: القول الصحيح في تعيين الذبيح
    - work: fihrist
      at: work_5618
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghumma-fi-fadl-al-humma
  name:
    ar: كشف الغمى في فضل الحمى
    en: Kashf al-Ghumma fi Fadl al-Humma
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/541
      for:
        - author
    - work: fihrist
      at: work_5622
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jana-al-jinas
  name:
    ar: جنى الجناس
    en: Jana al-Jinas
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: fihrist
      at: work_961
      for:
        - name
        - author
    - work: kashf
      at: 1/607
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighda-an-dua-al-ada
  name:
    ar: الإغضاء عن دعاء الأعضاء
    en: al-Ighda an Du'a al-A'da
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_5611
      for:
        - name
        - author
    - work: kashf
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuqaya-li-al-suyuti
  name:
    ar: النقاية للسيوطي
    en: al-Nuqaya li-l-Suyuti
  genres:
    - compendia
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/543
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-jawami-fi-al-nahw
  name:
    ar: جمع الجوامع في النحو
    en: Jam al-Jawami fi al-Nahw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/598
      for:
        - name
        - author
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-hisan-fi-fadl-al-taylasan
  name:
    ar: الأحاديث الحسان في فضل الطيلسان
    en: al-Ahadith al-Hisan fi Fadl al-Taylasan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-munifa-fi-fadl-al-saltana-al-sharifa
  name:
    ar: الأحاديث المنيفة في فضل السلطنة الشريفة
    en: al-Ahadith al-Munifa fi Fadl al-Saltana al-Sharifa
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - author
      says:
        name: الأحاديث المنيفة في السلطنة الشريفة
    - work: kashf
      at: 1/14
      for:
        - author
      says:
        name: الأحاديث المنيفة في السلطنة الشريفة
  review:
    status: model-labelled

- id: azhar-al-urush-fi-akhbar-al-hubush
  name:
    ar: أزهار العروش في أخبار الحبوش
    en: Azhar al-Urush fi Akhbar al-Hubush
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-azhar-al-mutanathira-fi-al-akhbar-al-mutawatira
  name:
    ar: الأزهار المتناثرة في الأخبار المتواترة
    en: al-Azhar al-Mutanathira fi al-Akhbar al-Mutawatira
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asas-fi-fadl-bani-al-abbas
  name:
    ar: الأساس في فضل بني العباس
    en: al-Asas fi Fadl Bani al-Abbas
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adhab-al-manahil
  name:
    ar: أعذب المناهل في حديث من قال أنا عالم فهو جاهل
    en: A'dhab al-Manahil fi Hadith Man Qala Ana Alim fa-Huwa Jahil
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - author
    - work: kashf
      at: 1/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akam-al-iqyan-fi-ahkam-al-khisyan
  name:
    ar: آكام العقيان في أحكام الخصيان
    en: Akam al-Iqyan fi Ahkam al-Khisyan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/535
      for:
        - name
        - author
    - work: kashf
      at: 1/141
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aya-al-kubra-fi-sharh-qissat-al-isra
  name:
    ar: الآية الكبرى في شرح قصة الإسرا
    en: al-Aya al-Kubra fi Sharh Qissat al-Isra
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: kashf
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahir-fi-hukm-al-nabi-bi-l-batin-wa-l-zahir
  name:
    ar: الباهر في حكم النبي بالباطن والظاهر
    en: al-Bahir fi Hukm al-Nabi bi-l-Batin wa-l-Zahir
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: kashf
      at: 1/219
      for:
        - author
  review:
    status: model-labelled

- id: al-badr-alladhi-injala-fi-masalat-al-wala
  name:
    ar: البدر الذي انجلى في مسألة الولا
    en: al-Badr alladhi Injala fi Mas'alat al-Wala
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: kashf
      at: 1/231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badhl-al-himma-fi-talab-baraat-al-dhimma
  name:
    ar: بذل الهمة في طلب براءة الذمة
    en: Badhl al-Himma fi Talab Bara'at al-Dhimma
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: kashf
      at: 1/237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-muhtaj-fi-manasik-al-hajj-al-suyuti
  name:
    ar: بلغة المحتاج في مناسك الحاج لجلال الدين السيوطي
    en: Bulghat al-Muhtaj fi Manasik al-Hajj li-Jalal al-Din al-Suyuti
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: kashf
      at: 1/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-maarib-fi-qass-al-sharib
  name:
    ar: بلوغ المآرب في قص الشارب
    en: Bulugh al-Ma'arib fi Qass al-Sharib
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/536
      for:
        - name
        - author
    - work: kashf
      at: 1/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nabih-fi-talkhis-al-mutashabih
  name:
    ar: تحفة النابه في تلخيص المتشابه
    en: Tuhfat al-Nabih fi Talkhis al-Mutashabih
  genres:
    - hadith-sciences
  prominence: 1
  relations:
    abridgement-of:
      - talkhis-al-mutashabih-fi-al-rasm
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - author
    - work: kashf
      at: 1/375
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nujaba
  name:
    ar: تحفة النجبا في قولهم هذا بسرا أطيب منه رطبا
    en: Tuhfat al-Nujaba fi Qawlihim Hadha Busran Atyab minhu Rutaban
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: kashf
      at: 1/375
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashyid-al-arkan
  name:
    ar: تشييد الأركان من ليس في الإمكان أبدع مما كان
    en: Tashyid al-Arkan min Laysa fi al-Imkan Abda mimma Kan
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: kashf
      at: 1/410
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tazim-wa-l-minna
  name:
    ar: التعظيم والمنة في أن أبوي النبي في الجنة
    en: al-Ta'zim wa-l-Minna fi anna Abaway al-Nabi fi al-Janna
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: kashf
      at: 1/423
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thubut-fi-dabt-alfaz-al-qunut
  name:
    ar: الثبوت في ضبط ألفاظ القنوت
    en: al-Thubut fi Dabt Alfaz al-Qunut
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/537
      for:
        - name
        - author
    - work: kashf
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jarr-al-dhayl-fi-ilm-al-khayl
  name:
    ar: جر الذيل في علم الخيل
    en: Jarr al-Dhayl fi Ilm al-Khayl
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jazil-al-mawahib-fi-ikhtilaf-al-madhahib
  name:
    ar: جزيل المواهب في اختلاف المذاهب
    en: Jazil al-Mawahib fi Ikhtilaf al-Madhahib
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/590
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-wa-l-tafriq-fi-anwa-al-badi
  name:
    ar: الجمع والتفريق في أنواع البديع
    en: al-Jam wa-l-Tafriq fi Anwa al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - author
    - work: kashf
      at: 1/601
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujaj-al-mubina
  name:
    ar: الحجج المبينة في التفضيل بين مكة والمدينة
    en: al-Hujaj al-Mubina fi al-Tafdil bayna Makka wa-l-Madina
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/632
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-taslik-fi-hukm-al-tashbik
  name:
    ar: حسن التسليك في حكم التشبيك
    en: Husn al-Taslik fi Hukm al-Tashbik
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - author
    - work: kashf
      at: 1/666
      for:
        - author
  review:
    status: model-labelled

- id: husn-al-sayr-fima-fi-al-faras-min-asma-al-tayr
  name:
    ar: حسن السير فيما في الفرس من أسماء الطير
    en: Husn al-Sayr fima fi al-Faras min Asma al-Tayr
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/666
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husul-al-nawal-fi-ahadith-al-sual
  name:
    ar: حصول النوال في أحاديث السؤال
    en: Husul al-Nawal fi Ahadith al-Su'al
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/670
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khulasa-fi-nazm-al-rawda
  name:
    ar: الخلاصة في نظم الروضة
    en: al-Khulasa fi Nazm al-Rawda
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/720
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dai-al-falah-fi-adhkar-al-masa-wa-l-sabah
  name:
    ar: داعي الفلاح في أذكار المساء والصباح
    en: Da'i al-Falah fi Adhkar al-Masa wa-l-Sabah
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/538
      for:
        - name
        - author
    - work: kashf
      at: 1/729
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-bihar-fi-al-ahadith-al-qisar
  name:
    ar: درر البحار في الأحاديث القصار
    en: Durar al-Bihar fi al-Ahadith al-Qisar
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: kashf
      at: 1/746
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-man-akhlada-ila-al-ard-wa-jahila-anna-al-ijtihad-fi-kull-asr-fard
  name:
    ar: الرد على من أخلد إلى الأرض وجهل أن الاجتهاد في كل عصر فرض
    en: al-Radd ala Man Akhlada ila al-Ard wa-Jahila anna al-Ijtihad fi Kull Asr Fard
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - الرد على من أخلد إلى الأرض
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: kashf
      at: 1/839
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-sina-fi-nasb-al-zina
  name:
    ar: رفع السنة في نصب الزنة
    en: Raf al-Sina fi Nasb al-Zina
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
      says:
        name: رفع السنة عن نصب الزنة
    - work: kashf
      at: 1/910
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-bas-wa-kashf-al-iltibas
  name:
    ar: رفع الباس وكشف الالتباس في ضرب المثل من القرآن والاقتباس
    en: Raf al-Bas wa-Kashf al-Iltibas fi Darb al-Mathal min al-Qur'an wa-l-Iqtibas
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
    - work: kashf
      at: 1/910
      for:
        - author
  review:
    status: model-labelled

- id: al-rawd-al-arid-fi-tuhr-al-mahid
  name:
    ar: الروض الأريض في طهر المحيض
    en: al-Rawd al-Arid fi Tuhr al-Mahid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: kashf
      at: 1/916
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyad-al-aniqa-fi-sharh-asma-khayr-al-khaliqa
  name:
    ar: الرياض الأنيقة في شرح أسماء خير الخليقة
    en: al-Riyad al-Aniqa fi Sharh Asma Khayr al-Khaliqa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: kashf
      at: 1/935
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sulaf-fi-al-tafdil-bayna-al-salat-wa-l-tawaf
  name:
    ar: السلاف في التفضيل بين الصلاة والطواف
    en: al-Sulaf fi al-Tafdil bayna al-Salat wa-l-Tawaf
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - author
    - work: kashf
      at: 2/995
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-saqil-fi-hawashi-ibn-aqil
  name:
    ar: السيف الصقيل في حواشي ابن عقيل
    en: al-Sayf al-Saqil fi Hawashi Ibn Aqil
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - sharh-ibn-aqil
  sources:
    - work: hadiyya
      at: 1/539
      for:
        - name
        - author
    - work: kashf
      at: 2/1017
      for:
        - name
        - author
  review:
    status: model-labelled
