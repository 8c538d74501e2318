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
      publisher: السلفية
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0852IbnHajarCasqalani.FathBari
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
      publisher: السلفية
  relations:
    part-of:
      - fath-al-bari
  ids:
    openiti: 0852IbnHajarCasqalani.MuqaddimatFathBari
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
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 9111
      editor: الزهيري
  ids:
    openiti: 0852IbnHajarCasqalani.BulughMaram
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
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5940
      publisher: دار الحديث
  ids:
    openiti: 0852IbnHajarCasqalani.NukhbatFikar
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
      canonical: true
      reason: Nur al-Din Itr's edition, which is widely taught and cited.
    - shamela: 37456
      editor: الرحيلي
    - shamela: 316
      editor: القاسم
  relations:
    commentary-on:
      - nukhbat-al-fikar
  ids:
    openiti: 0852IbnHajarCasqalani.NuzhatNazar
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
  ids:
    openiti: 0852IbnHajarCasqalani.IsabaFiTamyiz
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
      publisher: دائرة المعارف النظامية
      canonical: true
      reason: The Hyderabad printing, whose volume and page numbers are usually cited.
    - shamela: 1290
      publisher: المعرفة
    - shamela: 1293
      publisher: الرسالة
    - shamela: 1278
      publisher: دبي
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  ids:
    openiti: 0852IbnHajarCasqalani.TahdhibTahdhib
  review:
    status: model-labelled

- id: taqrib-al-tahdhib
  name:
    ar: تقريب التهذيب
    en: Taqrib al-Tahdhib
    translit: Taqrīb al-Tahdhīb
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
  relations:
    abridgement-of:
      - tahdhib-al-tahdhib
  ids:
    openiti: 0852IbnHajarCasqalani.TaqribTahdhib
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
      editor: أبو غدة
      canonical: true
      reason: Abu Ghudda's critical edition.
    - shamela: 12063
      publisher: الهندية
  relations:
    abridgement-of:
      - mizan-al-itidal
  ids:
    openiti: 0852IbnHajarCasqalani.LisanMizan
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
      publisher: العلمية
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 123608
      publisher: أضواء السلف
    - shamela: 21601
      publisher: قرطبة
  relations:
    abridgement-of:
      - al-badr-al-munir
  ids:
    openiti: 0852IbnHajarCasqalani.TalkhisHabir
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
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 30171
      publisher: الهندية الأولى
  ids:
    openiti: 0852IbnHajarCasqalani.DurarKamina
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
      publisher: المجلس الأعلى للشئون الإسلامية
      canonical: true
      reason: Hasan Habashi's critical edition.
    - shamela: 26001
      publisher: الهندية
  ids:
    openiti: 0852IbnHajarCasqalani.InbaGhumr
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
      canonical: true
      reason: The fuller, annotated text.
    - shamela: 22804
      publisher: دار العاصمة
  ids:
    openiti: 0852IbnHajarCasqalani.MatalibCaliya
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
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0852IbnHajarCasqalani.NukatCalaIbnSalah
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
  relations:
    abridgement-of:
      - nasb-al-raya
  ids:
    openiti: 0852IbnHajarCasqalani.DirayaFiTakhrijAhadithHidaya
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
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0852IbnHajarCasqalani.TaghliqTacliq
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
  ids:
    openiti: 0852IbnHajarCasqalani.TacjilManfaca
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
  ids:
    openiti: 0852IbnHajarCasqalani.IthafMahara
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
  ids:
    openiti: 0852IbnHajarCasqalani.CujabFiBayanAsbab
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
  ids:
    openiti: 0852IbnHajarCasqalani.TabsirMuntabih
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
  ids:
    openiti: 0852IbnHajarCasqalani.RafcIsr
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
  ids:
    openiti: 0852IbnHajarCasqalani.AmaliAdhkarFiFadlSalatTasbih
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
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0852IbnHajarCasqalani.ItrafMusnadMuctali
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
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0852IbnHajarCasqalani.AhadithCashara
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
  ids:
    openiti: 0852IbnHajarCasqalani.AmaliHalabiyya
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
      publisher: المكتب الإسلامي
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
      publisher: المكتب الإسلامي
  ids:
    openiti: 0852IbnHajarCasqalani.AmaliMutlaqa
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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0852IbnHajarCasqalani.ImtacBiArbacin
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
  ids:
    openiti: 0852IbnHajarCasqalani.ItharBiMacrifa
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
  ids:
    openiti: 0852IbnHajarCasqalani.ZahrNadirFiHalKhadir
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
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0852IbnHajarCasqalani.QawlMusaddad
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
  ids:
    openiti: 0852IbnHajarCasqalani.MajmacMuassis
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
  ids:
    openiti: 0852IbnHajarCasqalani.MucjamMufahras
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
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0852IbnHajarCasqalani.NukatCalaSahihBukhari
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
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0852IbnHajarCasqalani.WuqufCalaMawquf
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
  ids:
    openiti: 0852IbnHajarCasqalani.TakhrijAhadithAsmaHusna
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
  ids:
    openiti: 0852IbnHajarCasqalani.TuruqHadithLaTasubbuAshabi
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
  ids:
    openiti: 0852IbnHajarCasqalani.GharaibMinMusannadFirdaws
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
  relations:
    selection-from:
      - musnad-al-bazzar
  ids:
    openiti: 0852IbnHajarCasqalani.MukhtasarZawaidMusnadBazzar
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
  ids:
    openiti: 0852IbnHajarCasqalani.MasailAjabaCanha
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
    - shamela: 30255
      publisher: الثقافة
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0852IbnHajarCasqalani.MucjamShaykhaMaryam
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
  relations:
    study-of:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0852IbnHajarCasqalani.MuwafaqatKhubrKhabar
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
  ids:
    openiti: 0852IbnHajarCasqalani.NuzhatAlbab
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
  ids:
    openiti: 0852IbnHajarCasqalani.NuzhatSamicin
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
  ids:
    openiti: 0852IbnHajarCasqalani.NazmLaali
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
  relations:
    study-of:
      - masabih-al-sunna
      - mishkat-al-masabih
  review:
    status: model-labelled
