- id: fath-al-bari
  name:
    ar: فتح الباري بشرح صحيح البخاري
    en: Fath al-Bari
    translit: Fatḥ al-Bārī bi-sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 5
  aliases:
    short-title:
      - فتح الباري
    full-title:
      - فتح الباري شرح صحيح البخاري
    english-title:
      - Victory of the Creator
    english-gloss:
      - The Grant of the Creator
  translations:
    - language: id
      title: "Fathul Baari: Penjelasan Kitab Shahih Al-Bukhari"
  editions:
    - shamela: 1673
      editor: محب الدين الخطيب
      publisher: المكتبة السلفية
      year: 1380-1390
      volumes: 13
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1300-1301
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0852IbnHajarCasqalani.FathBari
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - author
    - work: fihrist
      at: work_7625
      for:
        - author
  review:
    status: model-labelled

- id: hady-al-sari
  name:
    ar: هدي الساري مقدمة فتح الباري
    en: Hady al-Sari
    translit: Hady al-sārī muqaddimat Fatḥ al-Bārī
  genres:
    - hadith-commentary
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - هدي الساري
    popular-name:
      - مقدمة فتح الباري
  editions:
    - shamela: 1224
      editor: محب الدين الخطيب
      publisher: المكتبة السلفية
      year: 1380
  relations:
    part-of:
      - fath-al-bari
  ids:
    openiti: 0852IbnHajarCasqalani.MuqaddimatFathBari
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - author
  review:
    status: model-labelled

- id: bulugh-al-maram
  name:
    ar: بلوغ المرام من أدلة الأحكام
    en: Bulugh al-Maram
    translit: Bulūgh al-marām min adillat al-aḥkām
  genres:
    - hadith-collections
  prominence: 5
  aliases:
    short-title:
      - بلوغ المرام
    english-title:
      - Attainment of the Objective According to Evidence of the Ordinances
    english-gloss:
      - Attainment of the Goal
  translations:
    - language: fr
      title: La Réalisation du but
    - language: ru
      title: Достижение цели
  editions:
    - shamela: 17757
      editor: ماهر الفحل
      publisher: دار القبس
      place: الرياض
      year: 1435/2014
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 9111
      editor: سمير بن أمين الزهري
      publisher: دار الفلق
      place: الرياض
      year: 1424
  ids:
    openiti: 0852IbnHajarCasqalani.BulughMaram
  sources:
    - work: kashf
      at: 1/254
      for:
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: nukhbat-al-fikar
  name:
    ar: نخبة الفكر في مصطلح أهل الأثر
    en: Nukhbat al-Fikar
    translit: Nukhbat al-fikar fī muṣṭalaḥ ahl al-athar
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - نخبة الفكر
      - النخبة
    english-gloss:
      - Chosen Thoughts on the Nomenclature of Hadith Experts
  editions:
    - shamela: 616
      editor: عبد المحسن بن محمد القاسم
      year: 1441/2020
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5940
      editor: عصام الصبابطي وعماد السيد
      publisher: دار الحديث
      place: القاهرة
      year: 1418/1997
      volumes: 1
  ids:
    openiti: 0852IbnHajarCasqalani.NukhbatFikar
  sources:
    - work: kashf
      at: 2/1936
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nazar
  name:
    ar: نزهة النظر في توضيح نخبة الفكر
    en: Nuzhat al-Nazar
    translit: Nuzhat al-naẓar fī tawḍīḥ Nukhbat al-fikar
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - نزهة النظر
    popular-name:
      - شرح نخبة الفكر
      - شرح النخبة
    english-gloss:
      - The Pleasure of the Gaze
  editions:
    - shamela: 1565
      editor: نور الدين عتر
      publisher: مطبعة الصباح
      place: دمشق
      year: 1421/2000
      canonical: true
      reason: Nur al-Din Itr's edition, which is widely taught and cited.
    - shamela: 37456
      editor: الرحيلي
      year: 1443/2021
    - shamela: 316
      editor: عبد المحسن بن محمد القاسم
      year: 1442/2021
  relations:
    commentary-on:
      - nukhbat-al-fikar
  ids:
    openiti: 0852IbnHajarCasqalani.NuzhatNazar
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isaba
  name:
    ar: الإصابة في تمييز الصحابة
    en: al-Isaba fi Tamyiz al-Sahaba
    translit: al-Iṣābah fī tamyīz al-Ṣaḥābah
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الإصابة
    english-title:
      - A Biographical Dictionary of Persons Who Knew Mohammad
    english-gloss:
      - Hitting the Mark in Distinguishing the Companions
  editions:
    - shamela: 9767
      editor: عادل أحمد عبد الموجود وعلى محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415
      volumes: 8
    - editor: علي محمد البجاوي
      publisher: دار نهضة مصر
      place: القاهرة
      volumes: 8
  ids:
    openiti: 0852IbnHajarCasqalani.IsabaFiTamyiz
  sources:
    - work: kashf
      at: 1/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-tahdhib
  name:
    ar: تهذيب التهذيب
    en: Tahdhib al-Tahdhib
    translit: Tahdhīb al-Tahdhīb
  genres:
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Refinement of the Refinement
  editions:
    - shamela: 3310
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1325-1327
      volumes: 12
      canonical: true
      reason: The Hyderabad printing, whose volume and page numbers are usually cited.
    - shamela: 1290
      editor: خليل مأمون شيحا وعمر السلامي وعلي بن مسعود
      publisher: دار المعرفة
      place: بيروت
      year: 1417/1996
      volumes: 6
    - shamela: 1293
      editor: إبراهيم الزيبق وعادل مرشد
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1435/2014
      volumes: 4
    - shamela: 1278
      publisher: جمعية دار البر
      place: دبي
      year: 1443/2021
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  ids:
    openiti: 0852IbnHajarCasqalani.TahdhibTahdhib
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.TahdhibTahdhib
      for:
        - author
    - work: shamela
      at: "3310"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-tahdhib
  name:
    ar: تقريب التهذيب
    en: Taqrib al-Tahdhib
    translit: Taqrīb al-Tahdhīb
  role: abridger
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - التقريب
    english-gloss:
      - The Approximation of the Refinement
  editions:
    - shamela: 8609
      editor: محمد عوامة
      publisher: دار الرشيد
      year: 1406/1986
  relations:
    abridgement-of:
      - tahdhib-al-tahdhib
  ids:
    openiti: 0852IbnHajarCasqalani.TaqribTahdhib
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lisan-al-mizan
  name:
    ar: لسان الميزان
    en: Lisan al-Mizan
    translit: Lisān al-Mīzān
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - The Tongue of the Balance
  editions:
    - shamela: 36357
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1423/2002
      volumes: 10
      canonical: true
      reason: Abu Ghudda's critical edition.
    - shamela: 12063
      publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
      year: 1390/1971
      volumes: 7
  relations:
    abridgement-of:
      - mizan-al-itidal
  ids:
    openiti: 0852IbnHajarCasqalani.LisanMizan
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: fihrist
      at: work_10066
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talkhis-al-habir
  name:
    ar: التلخيص الحبير
    en: al-Talkhis al-Habir
    translit: al-Talkhīṣ al-ḥabīr
  genres:
    - takhrij
  prominence: 3
  aliases:
    full-title:
      - التلخيص الحبير في تخريج أحاديث الرافعي الكبير
  editions:
    - shamela: 1581
      publisher: دار الكتب العلمية
      volumes: 4
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 123608
      editor: محمد الثاني بن عمر بن موسى
      publisher: مكتبة أضواء السلف
      year: 1428/2007
      volumes: 7
    - shamela: 21601
      editor: أبو عاصم حسن بن عباس بن قطب
      publisher: مؤسسة قرطبة
      year: 1416/1995
      volumes: 4
  relations:
    abridgement-of:
      - al-badr-al-munir
  ids:
    openiti: 0852IbnHajarCasqalani.TalkhisHabir
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.TalkhisHabir
      for:
        - author
    - work: shamela
      at: "1581"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-kamina
  name:
    ar: الدرر الكامنة في أعيان المائة الثامنة
    en: al-Durar al-Kamina
    translit: al-Durar al-kāminah fī aʻyān al-miʼah al-thāminah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الدرر الكامنة
    english-gloss:
      - The Hidden Pearls
      - The Concealed Pearls
  editions:
    - shamela: 6674
      publisher: دائرة المعارف العثمانية
      year: 1392/1972
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 30171
      publisher: الهندية الأولى
  ids:
    openiti: 0852IbnHajarCasqalani.DurarKamina
  sources:
    - work: kashf
      at: 1/748
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-ghumr
  name:
    ar: إنباء الغمر بأبناء العمر
    en: Inba al-Ghumr
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - إنباء الغمر
  editions:
    - shamela: 26317
      editor: حسن حبشي
      publisher: المجلس الأعلى للشؤون الإسلامية
      year: 1389/1969
      volumes: 4
      canonical: true
      reason: Hasan Habashi's critical edition.
    - shamela: 26001
      publisher: الهندية
  ids:
    openiti: 0852IbnHajarCasqalani.InbaGhumr
  sources:
    - work: kashf
      at: 1/170
      for:
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: al-matalib-al-aliya-ibn-hajar
  name:
    ar: المطالب العالية بزوائد المسانيد الثمانية
    en: al-Matalib al-Aliya
    translit: al-Maṭālib al-ʻāliyah bi-zawāʼid al-masānīd al-thamāniyah
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - المطالب العالية
  editions:
    - shamela: 37618
      publisher: دار العاصمة
      volumes: 19
      canonical: true
      reason: The fuller, annotated text.
    - shamela: 22804
      publisher: دار العاصمة
      year: 1419
      volumes: 19
  ids:
    openiti: 0852IbnHajarCasqalani.MatalibCaliya
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - author
  review:
    status: model-labelled

- id: al-nukat-ala-ibn-al-salah-ibn-hajar
  name:
    ar: النكت على كتاب ابن الصلاح
    en: al-Nukat ala Kitab Ibn al-Salah
    translit: al-Nukat ʻalá kitāb Ibn al-Ṣalāḥ
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - النكت على ابن الصلاح
  editions:
    - shamela: 8316
      editor: ربيع بن هادي عمير المدخلي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
      volumes: 2
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0852IbnHajarCasqalani.NukatCalaIbnSalah
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: al-diraya-fi-takhrij-ahadith-al-hidaya
  name:
    ar: الدراية في تخريج أحاديث الهداية
    en: al-Diraya fi Takhrij Ahadith al-Hidaya
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الدراية
  editions:
    - shamela: 5908
      editor: السيد عبد الله هاشم اليماني المدني
      publisher: دار المعرفة
      place: بيروت
      volumes: 2
  relations:
    abridgement-of:
      - nasb-al-raya
  ids:
    openiti: 0852IbnHajarCasqalani.DirayaFiTakhrijAhadithHidaya
  sources:
    - work: kashf
      at: 2/2022
      for:
        - author
  review:
    status: model-labelled

- id: taghliq-al-taliq
  name:
    ar: تغليق التعليق
    en: Taghliq al-Ta'liq
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 347
      editor: سعيد عبد الرحمن موسى القزقي
      publisher: المكتب الإسلامي
      year: 1405
      volumes: 5
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0852IbnHajarCasqalani.TaghliqTacliq
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: tajil-al-manfaa
  name:
    ar: تعجيل المنفعة
    en: Ta'jil al-Manfa'a
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تعجيل المنفعة بزوائد رجال الأئمة الأربعة
  editions:
    - shamela: 1893
      editor: إكرام الله إمداد الحق
      publisher: دار البشائر
      place: بيروت
      year: 1996 CE
      volumes: 2
  ids:
    openiti: 0852IbnHajarCasqalani.TacjilManfaca
  sources:
    - work: kashf
      at: 1/418
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-mudallisin
  name:
    ar: طبقات المدلسين
    en: Tabaqat al-Mudallisin
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - تعريف أهل التقديس
    full-title:
      - تعريف أهل التقديس بمراتب الموصوفين بالتدليس
  editions:
    - shamela: 1186
      editor: عاصم بن عبد الله القريوتي
      publisher: مكتبة المنار
      place: عمّان
      year: 1403/1983
  sources:
    - work: kashf
      at: 1/420
      for:
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-al-mahara
  name:
    ar: إتحاف المهرة بالفوائد المبتكرة من أطراف العشرة
    en: Ithaf al-Mahara
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - إتحاف المهرة
  editions:
    - shamela: 26324
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      year: 1415/1994
      volumes: 19
  ids:
    openiti: 0852IbnHajarCasqalani.IthafMahara
  sources:
    - work: kashf
      at: 1/7
      for:
        - author
    - work: hadiyya
      at: 1/128
      for:
        - author
  review:
    status: model-labelled

- id: al-ujab-fi-bayan-al-asbab
  name:
    ar: العجاب في بيان الأسباب
    en: al-Ujab fi Bayan al-Asbab
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 2102
      editor: عبد الحكيم محمد الأنيس
      publisher: دار ابن الجوزي
      volumes: 2
  ids:
    openiti: 0852IbnHajarCasqalani.CujabFiBayanAsbab
  sources:
    - work: kashf
      at: 1/120
      for:
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: tabsir-al-muntabih
  name:
    ar: تبصير المنتبه بتحرير المشتبه
    en: Tabsir al-Muntabih
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تبصير المنتبه
  editions:
    - shamela: 4092
      editor: محمد علي النجار
      publisher: المكتبة العلمية
      place: بيروت
      volumes: 4
  ids:
    openiti: 0852IbnHajarCasqalani.TabsirMuntabih
  sources:
    - work: kashf
      at: 1/339
      for:
        - author
  review:
    status: model-labelled

- id: raf-al-isr
  name:
    ar: رفع الإصر عن قضاة مصر
    en: Raf al-Isr an Qudat Misr
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - رفع الإصر
  editions:
    - shamela: 12724
      editor: علي محمد عمر
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1418/1998
  ids:
    openiti: 0852IbnHajarCasqalani.RafcIsr
  sources:
    - work: kashf
      at: 1/909
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amali-al-adhkar-fi-fadl-salat-al-tasbih
  name:
    ar: أمالي الأذكار في فضل صلاة التسبيح
    en: Amali al-Adhkar fi Fadl Salat al-Tasbih
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29563
      editor: كيلاني محمد خليفة
      publisher: مؤسسة قرطبة
      place: بيروت
  ids:
    openiti: 0852IbnHajarCasqalani.AmaliAdhkarFiFadlSalatTasbih
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.AmaliAdhkarFiFadlSalatTasbih
      for:
        - author
    - work: shamela
      at: "29563"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itraf-al-musnid-al-mutali
  name:
    ar: إطراف المسند المعتلي بأطراف المسند الحنبلي
    en: Itraf al-Musnid al-Mu'tali
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - أطراف المسند
  editions:
    - shamela: 12220
      publisher: دار ابن كثير
      place: دمشق
      volumes: 9
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0852IbnHajarCasqalani.ItrafMusnadMuctali
  sources:
    - work: kashf
      at: 1/117
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-ashara-al-ushariyya
  name:
    ar: الأحاديث العشرة العشارية الاختيارية
    en: al-Ahadith al-Ashara al-Ushariyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21489
      editor: فراس محمد وليد ويس
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0852IbnHajarCasqalani.AhadithCashara
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.AhadithCashara
      for:
        - author
    - work: shamela
      at: "21489"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-al-halabiyya
  name:
    ar: الأمالي الحلبية
    en: al-Amali al-Halabiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5729
      editor: عواد خلف
      publisher: مؤسسة الريان
      place: بيروت
      year: 1996 CE
  ids:
    openiti: 0852IbnHajarCasqalani.AmaliHalabiyya
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.AmaliHalabiyya
      for:
        - author
    - work: shamela
      at: "5729"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-al-safariyya-al-halabiyya
  name:
    ar: الأمالي السفرية الحلبية
    en: al-Amali al-Safariyya al-Halabiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9377
      editor: حمدي بن عبد المجيد بن إسماعيل السلفي
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1418/1998
  sources:
    - work: shamela
      at: "9377"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-al-mutlaqa
  name:
    ar: الأمالي المطلقة
    en: al-Amali al-Mutlaqa
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 5702
      editor: حمدي بن عبد المجيد بن إسماعيل السلفي
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1416/1995
  ids:
    openiti: 0852IbnHajarCasqalani.AmaliMutlaqa
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.AmaliMutlaqa
      for:
        - author
    - work: shamela
      at: "5702"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imta-bi-al-arbain-al-mutabayinat-al-sama
  name:
    ar: الإمتاع بالأربعين المتباينة السماع
    en: al-Imta bi-l-Arba'in al-Mutabayinat al-Sama
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5719
      editor: أبو عبد الله محمد حسن محمد حسن إسماعيل الشافعي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 0852IbnHajarCasqalani.ImtacBiArbacin
  sources:
    - work: kashf
      at: 1/167
      for:
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
    - work: fihrist
      at: work_10639
      for:
        - author
  review:
    status: model-labelled

- id: al-ithar-bi-marifat-ruwat-al-athar
  name:
    ar: الإيثار بمعرفة رواة الآثار
    en: al-Ithar bi-Ma'rifat Ruwat al-Athar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5861
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1413
  ids:
    openiti: 0852IbnHajarCasqalani.ItharBiMacrifa
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.ItharBiMacrifa
      for:
        - author
    - work: shamela
      at: "5861"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-nadir-fi-hal-al-khadir
  name:
    ar: الزهر النضر في حال الخضر
    en: al-Zahr al-Nadir fi Hal al-Khadir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5738
      editor: صلاح مقبول أحمد
      publisher: مجمع البحوث الإسلامية
      place: دلهي
      year: 1408/1988
  ids:
    openiti: 0852IbnHajarCasqalani.ZahrNadirFiHalKhadir
  sources:
    - work: idah
      at: 1/619
      for:
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: al-qawl-al-musaddad
  name:
    ar: القول المسدد في الذب عن مسند أحمد
    en: al-Qawl al-Musaddad
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - القول المسدد
  editions:
    - shamela: 6035
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1401
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0852IbnHajarCasqalani.QawlMusaddad
  sources:
    - work: kashf
      at: 2/1365
      for:
        - author
    - work: hadiyya
      at: 1/130
      for:
        - author
  review:
    status: model-labelled

- id: al-kalam-ala-hadith-imraati-la-tarudd-yad-lamis
  name:
    ar: الكلام على حديث امرأتي لا ترد يد لامس
    en: al-Kalam ala Hadith Imra'ati la Tarudd Yad Lamis
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 11057
  ids:
    openiti: 0852IbnHajarCasqalani.KalamCalaHadithImraati
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.KalamCalaHadithImraati
      for:
        - author
    - work: shamela
      at: "11057"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majma-al-muassis
  name:
    ar: المجمع المؤسس للمعجم المفهرس
    en: al-Majma al-Mu'assis
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 20861
      editor: يوسف عبد الرحمن المرعشلي
      publisher: دار المعرفة
      place: بيروت
      volumes: 4
  ids:
    openiti: 0852IbnHajarCasqalani.MajmacMuassis
  sources:
    - work: kashf
      at: 2/1604
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marhama-al-ghaythiyya
  name:
    ar: المرحمة الغيثية بالترجمة الليثية
    en: al-Marhama al-Ghaythiyya
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30287
  ids:
    openiti: 0852IbnHajarCasqalani.MarhamaGhaythiyya
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - author
  review:
    status: model-labelled

- id: al-mujam-al-mufahras
  name:
    ar: المعجم المفهرس
    en: al-Mu'jam al-Mufahras
  genres:
    - bibliography
  prominence: 2
  aliases:
    popular-name:
      - تجريد أسانيد الكتب المشهورة والأجزاء المنثورة
  editions:
    - shamela: 10714
      editor: محمد شكور المياديني
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1418/1998
      volumes: 1
  ids:
    openiti: 0852IbnHajarCasqalani.MucjamMufahras
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.MucjamMufahras
      for:
        - author
    - work: shamela
      at: "10714"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-amali-ibn-hajar
  name:
    ar: المنتخب من أمالي ابن حجر من تخريج مختصر ابن الحاجب
    en: al-Muntakhab min Amali Ibn Hajar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 11118
  ids:
    openiti: 0852IbnHajarCasqalani.MuntakhabMinAmali
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.MuntakhabMinAmali
      for:
        - author
    - work: shamela
      at: "11118"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-ala-sahih-al-bukhari
  name:
    ar: النكت على صحيح البخاري
    en: al-Nukat ala Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 132963
      editor: أبو الوليد هشام بن علي السعيدني وأبو تميم نادر مصطفى محمود
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1426/2005
      volumes: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0852IbnHajarCasqalani.NukatCalaSahihBukhari
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.NukatCalaSahihBukhari
      for:
        - author
    - work: shamela
      at: "132963"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wuquf-ala-al-mawquf
  name:
    ar: الوقوف على الموقوف
    en: al-Wuquf ala al-Mawquf
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5993
      editor: عبد الله الليثي الأنصاري
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1406
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0852IbnHajarCasqalani.WuqufCalaMawquf
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.WuqufCalaMawquf
      for:
        - author
    - work: shamela
      at: "5993"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: intiqad-al-itirad
  name:
    ar: انتقاض الاعتراض في الرد على العيني في شرح البخاري
    en: Intiqad al-I'tirad
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - انتقاض الاعتراض
  editions:
    - shamela: 13771
      editor: حمدي بن عبد المجيد السلفي وصبحي بن جاسم السامرائي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1413/1993
      volumes: 2
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - author
  review:
    status: model-labelled

- id: takhrij-hadith-al-asma-al-husna
  name:
    ar: تخريج حديث الأسماء الحسنى
    en: Takhrij Hadith al-Asma al-Husna
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30718
      editor: مشهور بن حسن بن محمود بن سلمان
      publisher: مكتبة الغرباء الأثرية
      year: 1413
  ids:
    openiti: 0852IbnHajarCasqalani.TakhrijAhadithAsmaHusna
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.TakhrijAhadithAsmaHusna
      for:
        - author
    - work: shamela
      at: "30718"
      for:
        - author
  review:
    status: model-labelled

- id: taqriz-li-ibn-hajar-ala-al-radd-al-wafir
  name:
    ar: تقريظ لابن حجر على الرد الوافر
    en: Taqriz li-Ibn Hajar ala al-Radd al-Wafir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6662
      editor: محمد بن إبراهيم الشيباني
      publisher: مكتبة ابن تيمية
      place: الكويت
      year: 1409/1988
  relations:
    study-of:
      - al-radd-al-wafir
  review:
    status: model-labelled

- id: juz-fi-turuq-hadith-la-tasubbu-ashabi
  name:
    ar: جزء في طرق حديث لا تسبوا أصحابي
    en: Juz fi Turuq Hadith La Tasubbu Ashabi
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30733
      editor: مشهور حسن محمود سلمان
      publisher: دار عمار
      place: عمّان
      year: 1408/1988
  ids:
    openiti: 0852IbnHajarCasqalani.TuruqHadithLaTasubbuAshabi
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.TuruqHadithLaTasubbuAshabi
      for:
        - author
    - work: shamela
      at: "30733"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-firdaws
  name:
    ar: زهر الفردوس
    en: Zahr al-Firdaws
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    popular-name:
      - الغرائب الملتقطة من مسند الفردوس
  editions:
    - shamela: 154
      editor: العربي الدائز الفرياطي
      publisher: جمعية دار البر
      place: دبي
      year: 1439/2018
      volumes: 8
  ids:
    openiti: 0852IbnHajarCasqalani.GharaibMinMusannadFirdaws
  sources:
    - work: shamela
      at: "154"
      for:
        - author
  review:
    status: model-labelled

- id: silsilat-al-dhahab
  name:
    ar: سلسلة الذهب
    en: Silsilat al-Dhahab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - سلسلة الذهب فيما رواه الشافعي عن مالك عن نافع عن ابن عمر
  editions:
    - shamela: 6023
      editor: عبد المعطي أمين قلعه جي
  ids:
    openiti: 0852IbnHajarCasqalani.SilsilatDhahab
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.SilsilatDhahab
      for:
        - author
    - work: shamela
      at: "6023"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awali-muslim
  name:
    ar: عوالي مسلم
    en: Awali Muslim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26891
      editor: كمال يوسف الحوت
      publisher: مؤسسة الكتب الثقافية
      year: 1408/1988
  sources:
    - work: shamela
      at: "26891"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-afkar-fi-takhrij-ahadith-al-adhkar
  name:
    ar: نتائج الأفكار في تخريج أحاديث الأذكار
    en: Nata'ij al-Afkar fi Takhrij Ahadith al-Adhkar
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - نتائج الأفكار
  editions:
    - shamela: 30108
      canonical: true
      reason: The other row holds only a fragment.
    - shamela: 30109
  relations:
    study-of:
      - al-adhkar-al-nawawi
  sources:
    - work: idah
      at: 2/620
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-zawaid-musnad-al-bazzar
  name:
    ar: مختصر زوائد مسند البزار على الكتب الستة ومسند أحمد
    en: Mukhtasar Zawa'id Musnad al-Bazzar
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 799
      editor: صبري بن عبد الخالق أبو ذر
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1412/1992
      volumes: 3
  relations:
    selection-from:
      - musnad-al-bazzar
  ids:
    openiti: 0852IbnHajarCasqalani.MukhtasarZawaidMusnadBazzar
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.MukhtasarZawaidMusnadBazzar
      for:
        - author
    - work: shamela
      at: "799"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-ajaba-anha-al-hafiz-ibn-hajar
  name:
    ar: مسائل أجاب عنها الحافظ ابن حجر العسقلاني
    en: Masa'il Ajaba anha al-Hafiz Ibn Hajar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 96277
      publisher: دار الإمام أحمد
      place: القاهرة
      year: 1428/2007
  ids:
    openiti: 0852IbnHajarCasqalani.MasailAjabaCanha
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.MasailAjabaCanha
      for:
        - author
    - work: shamela
      at: "96277"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shaykha-maryam
  name:
    ar: معجم الشيخة مريم
    en: Mu'jam al-Shaykha Maryam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30256
      editor: محسن عبد العاطي هريدي خليفة
    - shamela: 30255
      editor: محمد عثمان
      publisher: مكتبة الثقافة الدينية
      year: 1431/2010
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0852IbnHajarCasqalani.MucjamShaykhaMaryam
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.MucjamShaykhaMaryam
      for:
        - author
    - work: shamela
      at: "30255"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muwafaqat-al-khubr-al-khabar
  name:
    ar: موافقة الخبر الخبر في تخريج أحاديث المختصر
    en: Muwafaqat al-Khubr al-Khabar
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 18611
      editor: حمدي عبد المجيد السلفي وصبحي السيد جاسم السامرائي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1414/1993
      volumes: 2
  relations:
    study-of:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0852IbnHajarCasqalani.MuwafaqatKhubrKhabar
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.MuwafaqatKhubrKhabar
      for:
        - author
    - work: shamela
      at: "18611"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-albab-fi-al-alqab
  name:
    ar: نزهة الألباب في الألقاب
    en: Nuzhat al-Albab fi al-Alqab
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5809
      editor: عبد العزيز محمد بن صالح السديري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1409/1989
      volumes: 2
  ids:
    openiti: 0852IbnHajarCasqalani.NuzhatAlbab
  sources:
    - work: idah
      at: 2/637
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-samiin
  name:
    ar: نزهة السامعين في رواية الصحابة عن التابعين
    en: Nuzhat al-Sami'in
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6009
      editor: طارق محمد العمودي
      publisher: دار الهجرة
      place: الرياض
      year: 1415/1995
  ids:
    openiti: 0852IbnHajarCasqalani.NuzhatSamicin
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.NuzhatSamicin
      for:
        - author
    - work: shamela
      at: "6009"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-laali-bi-al-mia-al-awali
  name:
    ar: نظم اللآلي بالمائة العوالي
    en: Nazm al-La'ali bi-l-Mi'a al-Awali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12865
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0852IbnHajarCasqalani.NazmLaali
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.NazmLaali
      for:
        - author
    - work: shamela
      at: "12865"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-ruwat
  name:
    ar: هداية الرواة
    en: Hidayat al-Ruwat
  genres:
    - takhrij
  prominence: 2
  aliases:
    full-title:
      - هداية الرواة إلى تخريج أحاديث المصابيح والمشكاة
  editions:
    - shamela: 12115
      editor: محمد ناصر الدين الألباني
      publisher: دار ابن القيم
      year: 1422/2001
  relations:
    study-of:
      - masabih-al-sunna
      - mishkat-al-masabih
  sources:
    - work: kashf
      at: 2/2030
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khisal-al-mukaffira
  name:
    ar: الخصال المكفرة للذنوب المقدمة والمؤخرة
    en: al-Khisal al-Mukaffira li-l-Dhunub al-Muqaddama wa-l-Mu'akhkhara
    translit: al-Khiṣāl al-mukaffirah lil-dhunūb al-muqaddamah wa-al-muʼakhkharah
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.KhisalMukaffira
  sources:
    - work: kashf
      at: 1/705
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: openiti
      at: 0852IbnHajarCasqalani.KhisalMukaffira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bast-al-mabthuth
  name:
    ar: البسط المبثوث في خبر البرغوث
    en: al-Bast al-Mabthuth fi Khabar al-Burghuth
    translit: al-Basṭ al-mabthūth fī khabar al-burghūth
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.BastMabthuth
  sources:
    - work: kashf
      at: 1/245
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: openiti
      at: 0852IbnHajarCasqalani.BastMabthuth
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badhl-al-maun
  name:
    ar: بذل الماعون في فضل الطاعون
    en: Badhl al-Ma'un fi Fadl al-Ta'un
    translit: Badhl al-māʻūn fī faḍl al-ṭāʻūn
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.BadhlMacun
  sources:
    - work: kashf
      at: 1/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: fihrist
      at: work_10253
      for:
        - name
        - author
    - work: openiti
      at: 0852IbnHajarCasqalani.BadhlMacun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-sitr
  name:
    ar: كشف الستر عن حكم الصلاة بعد الوتر
    en: Kashf al-Sitr an Hukm al-Salat Ba'da al-Witr
    translit: Kashf al-sitr ʻan ḥukm al-ṣalāh baʻda al-witr
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.KashfSitr
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: idah
      at: 2/360
      for:
        - name
        - author
    - work: openiti
      at: 0852IbnHajarCasqalani.KashfSitr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawali-al-tanis
  name:
    ar: توالي التأنيس بمعالي ابن إدريس
    en: Tawali al-Ta'nis bi-Ma'ali Ibn Idris
    translit: Tawālī al-taʼnīs bi-maʻālī Ibn Idrīs
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - توالي التأسيس بمعالي ابن إدريس
  ids:
    openiti: 0852IbnHajarCasqalani.TawaliTanis
  sources:
    - work: kashf
      at: 1/503
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - author
    - work: openiti
      at: 0852IbnHajarCasqalani.TawaliTanis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-hajar-al-asqalani
  name:
    ar: ديوان ابن حجر العسقلاني
    en: Diwan Ibn Hajar al-Asqalani
    translit: Dīwān Ibn Ḥajar al-ʻAsqalānī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.Diwan
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghiras-al-asas
  name:
    ar: غراس الأساس
    en: Ghiras al-Asas
    translit: Ghirās al-Asās
  genres:
    - dictionaries
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.GharasAsas
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.GharasAsas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ladhdhat-al-aysh
  name:
    ar: لذة العيش بجمع طرق حديث الأئمة من قريش
    en: Ladhdhat al-Aysh bi-Jam Turuq Hadith al-A'imma min Quraysh
    translit: Ladhdhat al-ʻaysh bi-jamʻ ṭuruq ḥadīth al-aʼimmah min Quraysh
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1548
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-ziraf
  name:
    ar: النكت الظراف على الأطراف
    en: al-Nukat al-Ziraf ala al-Atraf
    translit: al-Nukat al-ẓirāf ʻalá al-Aṭrāf
  genres:
    - takhrij
  prominence: 2
  relations:
    gloss-on:
      - tuhfat-al-ashraf
  ids:
    openiti: 0852IbnHajarCasqalani.NukatZiraf
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.NukatZiraf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: quwwat-al-hijaj
  name:
    ar: قوة الحجاج في عموم المغفرة للحجاج
    en: Quwwat al-Hijaj fi Umum al-Maghfira li-l-Hujjaj
    translit: Qūwat al-ḥijāj fī ʻumūm al-maghfirah lil-ḥujjāj
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.QuwwatHijaj
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.QuwwatHijaj
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabyin-al-ajab
  name:
    ar: تبيين العجب بما ورد في فضل رجب
    en: Tabyin al-Ajab bi-ma Warada fi Fadl Rajab
    translit: Tabyīn al-ʻajab bi-mā warada fī faḍl Rajab
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0852IbnHajarCasqalani.TabyinCajab
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.TabyinCajab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munabbihat-ala-al-istidad
  name:
    ar: المنبهات على الاستعداد ليوم المعاد
    en: al-Munabbihat ala al-Isti'dad li-Yawm al-Ma'ad
    translit: al-Munabbihāt ʻalá al-istiʻdād li-yawm al-maʻād
  attribution: spurious
  attribution_note: It circulates under his name, but his biographers do not list it and scholars reject the ascription.
  genres:
    - piety
  prominence: 2
  sources:
    - work: fihrist
      at: work_9448
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasd-al-ahmad-fiman-kunyatuhu-abu-al-fadl-wa-ismuhu-ahmad
  name:
    ar: القصد الأحمد فيمن كنيته أبو الفضل واسمه أحمد
    en: al-Qasd al-Ahmad Fiman Kunyatuhu Abu al-Fadl wa-Ismuhu Ahmad
    translit: al-Qaṣd al-aḥmad fīman kunyatuhu Abū al-Faḍl wa-ismuhu Aḥmad
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1328
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarif-al-fia-fiman-asha
  name:
    ar: تعريف الفئة فيمن عاش من هذه الأمة مائة
    en: Ta'rif al-Fi'a Fiman Asha min Hadhihi al-Umma Mi'a
    translit: Taʻrīf al-fiʼah fīman ʻāsha min hādhihi al-ummah miʼah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/421
      for:
        - name
        - author
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mazid-al-naf
  name:
    ar: مزيد النفع بما رجح فيه الوقف على الرفع
    en: Mazid al-Naf bi-ma Rujjiha Fihi al-Waqf ala al-Raf
    translit: Mazīd al-nafʻ bi-mā rujjiḥa fīhi al-waqf ʻalá al-rafʻ
  genres:
    - hadith-defects
  prominence: 2
  sources:
    - work: kashf
      at: 2/1660
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - author
  review:
    status: model-labelled

- id: al-minha-fima-allaqa-al-shafii-bihi-al-qawl
  name:
    ar: المنحة فيما علق الشافعي به القول على الصحة
    en: al-Minha fima Allaqa al-Shafi'i Bihi al-Qawl ala al-Sihha
    translit: al-Minḥah fīmā ʻallaqa al-Shāfiʻī bihi al-qawl ʻalá al-ṣiḥḥah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1860
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-durar-al-kamina-li-ibn-hajar-al-asqalani
  name:
    ar: ذيل الدرر الكامنة لابن حجر العسقلاني
    en: Dhayl al-Durar al-Kamina li-Ibn Hajar al-Asqalani
    translit: Dhayl al-Durar al-kāminah li-Ibn Ḥajar al-ʻAsqalānī
  genres:
    - biography
  prominence: 2
  relations:
    continuation-of:
      - al-durar-al-kamina
  ids:
    openiti: 0852IbnHajarCasqalani.DhaylDurar
  sources:
    - work: openiti
      at: 0852IbnHajarCasqalani.DhaylDurar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawab-al-shafi-an-al-sual-al-khafi
  name:
    ar: الجواب الشافي عن السؤال الخافي
    en: al-Jawab al-Shafi an al-Su'al al-Khafi
  genres:
    - fatwas
  prominence: 1
  ids:
    openiti: 0852IbnHajarCasqalani.JawabShafiCanSualKhafi
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/608
      for:
        - name
        - author
    - work: openiti
      at: 0852IbnHajarCasqalani.JawabShafiCanSualKhafi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-ahl-al-tahdith-an-shuyukh-al-hadith
  name:
    ar: تحفة أهل التحديث عن شيوخ الحديث
    en: Tuhfat Ahl al-Tahdith an Shuyukh al-Hadith
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/363
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtarib-fi-bayan-al-mudtarib-ibn-hajar-al-asqalani
  name:
    ar: المقترب في بيان المضطرب
    en: al-Muqtarib fi Bayan al-Mudtarib
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1792
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-nayyirat-li-khawariq-al-mujizat
  name:
    ar: الآيات النيرات لخوارق المعجزات
    en: al-Ayat al-Nayyirat li-Khawariq al-Mu'jizat
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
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

- id: al-ajwiba-al-mushriqa-an-al-asila-al-mufarraqa
  name:
    ar: الأجوبة المشرقة عن الأسئلة المفرقة
    en: al-Ajwiba al-Mushriqa an al-As'ila al-Mufarraqa
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: kashf
      at: 1/12
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihkam-li-bayan-ma-fi-al-quran-min-al-ibham
  name:
    ar: الإحكام لبيان ما في القرآن من الإبهام
    en: al-Ihkam li-Bayan Ma fi al-Qur'an min al-Ibham
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: kashf
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-man-waliya-misr-fi-al-islam
  name:
    ar: الإعلام بمن ولي مصر في الإسلام
    en: al-I'lam bi-man Waliya Misr fi al-Islam
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intifa-bi-tartib-al-daraqutni-ala-al-anwa
  name:
    ar: الانتفاع بترتيب الدارقطني على الأنواع
    en: al-Intifa bi-Tartib al-Daraqutni ala al-Anwa
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawab-al-jalil-an-hukm-balad-al-khalil
  name:
    ar: الجواب الجليل عن حكم بلد الخليل
    en: al-Jawab al-Jalil an Hukm Balad al-Khalil
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/608
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-matlul-fi-marifat-al-malul
  name:
    ar: الزهر المطلول في معرفة المعلول
    en: al-Zahr al-Matlul fi Ma'rifat al-Ma'lul
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 2/961
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-ghalal-fi-bayan-al-ilal
  name:
    ar: شفاء الغلل في بيان العلل
    en: Shifa al-Ghalal fi Bayan al-Ilal
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 2/1054
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shams-al-munira-fi-tarif-al-kabira
  name:
    ar: الشمس المنيرة في تعريف الكبيرة
    en: al-Shams al-Munira fi Ta'rif al-Kabira
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 2/1062
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-ihtifal-fi-ahwal-al-rijal
  name:
    ar: فوائد الاحتفال في أحوال الرجال
    en: Fawa'id al-Ihtifal fi Ahwal al-Rijal
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-jamma-fiman-yujaddid-al-din
  name:
    ar: الفوائد الجمة فيمن يجدد الدين لهذه الأمة
    en: al-Fawa'id al-Jamma fiman Yujaddid al-Din li-Hadhihi al-Umma
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naba-al-anbah-fi-bina-al-kaba
  name:
    ar: النبأ الأنبه في بناء الكعبة
    en: al-Naba al-Anbah fi Bina al-Ka'ba
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - author
      says:
        name: النبأ الانبه في الكعبة
    - work: kashf
      at: 2/1923
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-qulub-fi-marifat-al-mubdal-min-al-maqlub
  name:
    ar: نزهة القلوب في معرفة المبدل من المقلوب
    en: Nuzhat al-Qulub fi Ma'rifat al-Mubdal min al-Maqlub
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - author
    - work: kashf
      at: 2/1945
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-bi-khasais-al-mukhtar
  name:
    ar: الأنوار بخصائص المختار
    en: al-Anwar bi-Khasa'is al-Mukhtar
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/195
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawfiq-fi-wasl-al-taliq
  name:
    ar: التوفيق في وصل التعليق
    en: al-Tawfiq fi Wasl al-Ta'liq
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/129
      for:
        - name
        - author
    - work: kashf
      at: 1/508
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mumti-fi-mansak-al-mutamatti
  name:
    ar: الممتع في منسك المتمتع
    en: al-Mumti fi Mansak al-Mutamatti
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1822
      for:
        - name
        - author
  review:
    status: model-labelled
