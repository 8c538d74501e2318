- id: al-ahadith-al-awali-min-juz-ibn-arafa
  name:
    ar: الأحاديث العوالي من جزء ابن عرفة العبدي
    en: al-Ahadith al-Awali min Juz Ibn Arafa
  role: compiler
  attributed_to:
    - ibn-taymiyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 7525
      editor: عبد الرحمن بن عبد الجبار الفريوائي
      publisher: دار الكتب السلفية
      year: 1407
      volumes: 1
  relations:
    selection-from:
      - juz-ibn-arafa
  ids:
    openiti: 0728IbnTaymiyya.AhadithCawaliMinIbnCarafa
  disagreements:
    - about: author
      shamela: 7525
      reason: The catalogue files al-Dhahabi's selection under Ibn Taymiyya, who transmitted it.
  review:
    status: model-labelled

- id: siyar-alam-al-nubala
  name:
    ar: سير أعلام النبلاء
    en: Siyar A'lam al-Nubala
    translit: Siyar aʻlām al-nubalāʼ
  genres:
    - biography
  prominence: 5
  aliases:
    short-title:
      - السير
    english-gloss:
      - The Lives of Noble Figures
      - Biographies of Noble Figures
      - The Lives of Eminent Nobles
  editions:
    - shamela: 10906
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      year: 1405/1985
      volumes: 25
      canonical: true
      reason: The Risala edition, whose volume and page numbers are usually cited.
    - shamela: 22669
      editor: محمد أيمن الشبراوي
      publisher: دار الحديث
      place: القاهرة
      year: 1427/2006
      volumes: 18
  ids:
    openiti: 0748Dhahabi.SiyarAclamNubala
  sources:
    - work: kashf
      at: 2/1015
      for:
        - author
  review:
    status: model-labelled

- id: takmilat-siyar-alam-al-nubala
  name:
    ar: تكملة سير أعلام النبلاء
    en: Takmilat Siyar A'lam al-Nubala
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10907
      publisher: دار الرسالة العالمية
  relations:
    continuation-of:
      - siyar-alam-al-nubala
  review:
    status: model-labelled

- id: tarikh-al-islam-al-dhahabi
  name:
    ar: تاريخ الإسلام
    en: Tarikh al-Islam
    translit: Tārīkh al-Islām
  genres:
    - history
    - biography
  prominence: 4
  aliases:
    full-title:
      - تاريخ الإسلام ووفيات المشاهير والأعلام
    english-gloss:
      - The History of Islam
      - The Great History of Islam
  editions:
    - shamela: 35100
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1424/2003
      volumes: 17
      canonical: true
      reason: Bashshar Awwad Ma'ruf's critical edition.
    - shamela: 12397
      editor: عمر عبد السلام التدمري
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1413/1993
      volumes: 52
    - shamela: 22771
      publisher: المكتبة التوفيقية
      place: القاهرة
      year: 1427/2006
  ids:
    openiti: 0748Dhahabi.TarikhIslam
  sources:
    - work: kashf
      at: 1/282
      for:
        - name
        - author
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-itidal
  name:
    ar: ميزان الاعتدال في نقد الرجال
    en: Mizan al-I'tidal
    translit: Mīzān al-iʻtidāl fī naqd al-rijāl
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - ميزان الاعتدال
    english-gloss:
      - The Balance of Moderation
      - The Scale of Moderation
  editions:
    - shamela: 1692
      editor: علي محمد البجاوي
      publisher: دار المعرفة
      place: بيروت
      year: 1382/1963
      volumes: 4
  ids:
    openiti: 0748Dhahabi.MizanIctidal
  sources:
    - work: kashf
      at: 2/1917
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - author
    - work: kahhala
      at: 8/289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz
  name:
    ar: تذكرة الحفاظ
    en: Tadhkirat al-Huffaz
    translit: Tadhkirat al-ḥuffāẓ
  genres:
    - biography
  prominence: 3
  aliases:
    popular-name:
      - طبقات الحفاظ
    english-gloss:
      - The Memorial of the Hadith Masters
  editions:
    - shamela: 1583
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 5
  ids:
    openiti: 0748Dhahabi.TadhkiratHuffaz
  sources:
    - work: kashf
      at: 2/1098
      for:
        - author
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
    - work: kahhala
      at: 8/289
      for:
        - author
  review:
    status: model-labelled

- id: al-kashif-al-dhahabi
  name:
    ar: الكاشف في معرفة من له رواية في الكتب الستة
    en: al-Kashif
    translit: al-Kāshif fī maʻrifat man la-hu riwāyah fī al-kutub al-sittah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكاشف
  editions:
    - shamela: 2171
      editor: محمد عوامة أحمد محمد نمر الخطيب
      publisher: دار القبلة للثقافة الإسلامية
      year: 1413/1992
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  ids:
    openiti: 0748Dhahabi.Kashif
  sources:
    - work: kashf
      at: 2/1368
      for:
        - author
    - work: hadiyya
      at: 2/154
      for:
        - author
  review:
    status: model-labelled

- id: tadhhib-tahdhib-al-kamal
  name:
    ar: تذهيب تهذيب الكمال في أسماء الرجال
    en: Tadhhib Tahdhib al-Kamal
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تذهيب التهذيب
      - تذهيب تهذيب الكمال
  editions:
    - shamela: 149213
      editor: غنيم عباس غنيم ومجدي السيد أمين
      publisher: دار الفاروق الحديثة
      volumes: 11
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  ids:
    openiti: 0748Dhahabi.TadhhibTahdhib
  sources:
    - work: kashf
      at: 1/394
      for:
        - author
    - work: hadiyya
      at: 2/154
      for:
        - author
    - work: fihrist
      at: work_4711
      for:
        - author
  review:
    status: model-labelled

- id: al-mughni-fi-al-duafa
  name:
    ar: المغني في الضعفاء
    en: al-Mughni fi al-Du'afa
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5836
      editor: نور الدين عتر
  ids:
    openiti: 0748Dhahabi.MughniFiDucafa
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: fihrist
      at: work_1912
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kabair-al-dhahabi
  name:
    ar: الكبائر
    en: al-Kaba'ir
    translit: al-Kabāʼir
  attribution: disputed
  attribution_note: The popular long version is widely held not to be al-Dhahabi's; a shorter one is accepted.
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - The Major Sins
    english-gloss:
      - The Enormities
      - The Book of Grave Sins
  translations:
    - language: fr
      title: Les Grands Péchés
    - language: de
      title: Die großen Sünden
    - language: tr
      title: Büyük Günahlar
    - language: id
      title: Dosa-dosa Besar
    - language: ru
      title: Большие грехи
  editions:
    - shamela: 6848
      publisher: دار الندوة الجديدة
      place: بيروت
  ids:
    openiti: 0748Dhahabi.Kabair
  sources:
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibar-fi-khabar-man-ghabar
  name:
    ar: العبر في خبر من غبر
    en: al-Ibar fi Khabar man Ghabar
    translit: al-ʻIbar fī khabar man ghabar
  role: abridger
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - Lessons from the Accounts of Those Who Have Passed
  editions:
    - shamela: 25841
      editor: أبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    abridgement-of:
      - tarikh-al-islam-al-dhahabi
  ids:
    openiti: 0748Dhahabi.CibarFiKhabar
  sources:
    - work: kashf
      at: 2/1123
      for:
        - name
        - author
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqiza
  name:
    ar: الموقظة في علم مصطلح الحديث
    en: al-Muqiza
    translit: al-Mūqiẓah fī ʻilm muṣṭalaḥ al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الموقظة
  editions:
    - shamela: 8195
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1412
      canonical: true
      reason: Abu Ghudda's edition, which is the one usually cited.
    - shamela: 147662
      editor: أحمد بن شهاب حامد
      publisher: دار ركائز
      place: الكويت
      year: 1439/2018
  ids:
    openiti: 0748Dhahabi.MuqizaFiCilmMustalahHadith
  sources:
    - work: shamela
      at: "8195"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uluww-al-dhahabi
  name:
    ar: العلو للعلي الغفار
    en: al-Uluww li-l-Ali al-Ghaffar
    translit: al-ʻUlūw lil-ʻAlī al-Ghaffār
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - العلو
  editions:
    - shamela: 6463
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1416/1995
  ids:
    openiti: 0748Dhahabi.Culuww
  sources:
    - work: hadiyya
      at: 2/154
      for:
        - author
  review:
    status: model-labelled

- id: marifat-al-qurra-al-kibar
  name:
    ar: معرفة القراء الكبار على الطبقات والأعصار
    en: Ma'rifat al-Qurra al-Kibar
  genres:
    - biography
    - recitation
  prominence: 2
  aliases:
    short-title:
      - معرفة القراء الكبار
  editions:
    - shamela: 8349
      publisher: دار الكتب العلمية
      year: 1417/1997
  ids:
    openiti: 0748Dhahabi.MacrifaQurraKibar
  sources:
    - work: idah
      at: 2/512
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-min-minhaj-al-itidal
  name:
    ar: المنتقى من منهاج الاعتدال
    en: al-Muntaqa min Minhaj al-I'tidal
  genres:
    - creed
    - sects
  prominence: 2
  editions:
    - shamela: 6531
      editor: محب الدين الخطيب
  relations:
    abridgement-of:
      - minhaj-al-sunna
  sources:
    - work: shamela
      at: "6531"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-tukullima-fihi
  name:
    ar: من تكلم فيه وهو موثق
    en: Man Tukullima fihi wa-Huwa Muwaththaq
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 12095
      editor: عبد الله بن ضيف الله الرحيلي
      year: 1426/2005
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 1892
      editor: محمد شكور بن محمود الحاجي أمرير المياديني
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1406/1986
      volumes: 1
  review:
    status: model-labelled

- id: al-arsh-al-dhahabi
  name:
    ar: العرش
    en: al-Arsh
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7350
      editor: محمد بن خليفة بن علي التميمي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2003
      volumes: 2
  ids:
    openiti: 0748Dhahabi.Carsh
  sources:
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-mukhtara-min-mawduat-al-jawraqani-wa-ibn-al-jawzi
  name:
    ar: أحاديث مختارة من موضوعات الجورقاني وابن الجوزي
    en: Ahadith Mukhtara min Mawdu'at al-Jawraqani wa-Ibn al-Jawzi
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 6071
      editor: عبد الرحمن بن عبد الجبار الفريوائي
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1404
  ids:
    openiti: 0748Dhahabi.AhadithMukhtaraMinMawducat
  sources:
    - work: openiti
      at: 0748Dhahabi.AhadithMukhtaraMinMawducat
      for:
        - author
    - work: shamela
      at: "6071"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-shafaa
  name:
    ar: إثبات الشفاعة
    en: Ithbat al-Shafa'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 26890
      editor: إبراهيم باجس عبد المجيد
      publisher: مكتبة أضواء السلف
      year: 1420/2000
  ids:
    openiti: 0748Dhahabi.IthbatShafaca
  sources:
    - work: openiti
      at: 0748Dhahabi.IthbatShafaca
      for:
        - author
    - work: shamela
      at: "26890"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamassuk-bi-al-sunan
  name:
    ar: التمسك بالسنن والتحذير من البدع
    en: al-Tamassuk bi-l-Sunan
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10321
      editor: محمد باكريم محمد باعبد الله
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  ids:
    openiti: 0748Dhahabi.TamassukBiSunan
  sources:
    - work: openiti
      at: 0748Dhahabi.TamassukBiSunan
      for:
        - author
    - work: shamela
      at: "10321"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dinar-min-hadith-al-mashayikh-al-kibar
  name:
    ar: الدينار من حديث المشايخ الكبار
    en: al-Dinar min Hadith al-Mashayikh al-Kibar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5688
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0748Dhahabi.DinarMinHadith
  sources:
    - work: openiti
      at: 0748Dhahabi.DinarMinHadith
      for:
        - author
    - work: shamela
      at: "5688"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-al-qattan
  name:
    ar: الرد على ابن القطان في كتابه بيان الوهم والإيهام
    en: al-Radd ala Ibn al-Qattan
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 9075
      editor: أبو عبد الأعلى خالد بن محمد بن عثمان المصري
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1426/2005
  relations:
    study-of:
      - bayan-al-wahm-wa-al-iham
  ids:
    openiti: 0748Dhahabi.Radd
  sources:
    - work: shamela
      at: "9075"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ruwat-al-thiqat-al-mutakallam-fihim
  name:
    ar: الرواة الثقات المتكلم فيهم بما لا يوجب ردهم
    en: al-Ruwat al-Thiqat al-Mutakallam fihim
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5817
      editor: محمد إبراهيم الموصلي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0748Dhahabi.RuwatThiqat
  sources:
    - work: shamela
      at: "5817"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujarrad-fi-asma-rijal-sunan-ibn-majah
  name:
    ar: المجرد في أسماء رجال سنن ابن ماجه
    en: al-Mujarrad fi Asma Rijal Sunan Ibn Majah
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151009
      editor: باسم فيصل الجوابرة
      publisher: دار الراية
      place: الرياض
      year: 1409/1988
  relations:
    study-of:
      - sunan-ibn-majah
  ids:
    openiti: 0748Dhahabi.Mujarrad
  sources:
    - work: openiti
      at: 0748Dhahabi.Mujarrad
      for:
        - author
    - work: shamela
      at: "151009"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-al-muhtaj-ilayhi
  name:
    ar: المختصر المحتاج إليه من تاريخ ابن الدبيثي
    en: al-Mukhtasar al-Muhtaj ilayhi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 718
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    abridgement-of:
      - dhayl-tarikh-baghdad-li-ibn-al-dubaythi
  review:
    status: model-labelled

- id: al-mustamlah-min-kitab-al-takmila
  name:
    ar: المستملح من كتاب التكملة
    en: al-Mustamlah min Kitab al-Takmila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 167
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1429/2008
  relations:
    selection-from:
      - al-takmila-li-kitab-al-sila
  ids:
    openiti: 0748Dhahabi.Mustamlah
  sources:
    - work: openiti
      at: 0748Dhahabi.Mustamlah
      for:
        - author
    - work: shamela
      at: "167"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujam-al-latif
  name:
    ar: المعجم اللطيف
    en: al-Mu'jam al-Latif
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30673
  ids:
    openiti: 0748Dhahabi.MucjamLatif
  sources:
    - work: kashf
      at: 2/1736
      for:
        - author
    - work: hadiyya
      at: 2/155
      for:
        - author
  review:
    status: model-labelled

- id: al-mujam-al-mukhtass-bi-al-muhaddithin
  name:
    ar: المعجم المختص بالمحدثين
    en: al-Mu'jam al-Mukhtass bi-l-Muhaddithin
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المعجم المختص
  editions:
    - shamela: 9869
      editor: محمد الحبيب الهيلة
      publisher: مكتبة الصديق
      place: الطائف
      year: 1408/1988
  ids:
    openiti: 0748Dhahabi.MucjamMuhaddithin
  sources:
    - work: openiti
      at: 0748Dhahabi.MucjamMuhaddithin
      for:
        - author
    - work: shamela
      at: "9869"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muin-fi-tabaqat-al-muhaddithin
  name:
    ar: المعين في طبقات المحدثين
    en: al-Mu'in fi Tabaqat al-Muhaddithin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5889
      editor: همام عبد الرحيم سعيد
      publisher: دار الفرقان
      place: عمّان
      year: 1404
  ids:
    openiti: 0748Dhahabi.MucinFiTabaqatMuhaddithin
  sources:
    - work: openiti
      at: 0748Dhahabi.MucinFiTabaqatMuhaddithin
      for:
        - author
    - work: shamela
      at: "5889"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtana-fi-sard-al-kuna
  name:
    ar: المقتنى في سرد الكنى
    en: al-Muqtana fi Sard al-Kuna
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 7271
      editor: محمد صالح عبد العزيز المراد
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408
      volumes: 2
  ids:
    openiti: 0748Dhahabi.Muqtana
  sources:
    - work: kashf
      at: 2/1794
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-zahra
  name:
    ar: المقدمة الزهرا في إيضاح الإمامة الكبرى
    en: al-Muqaddima al-Zahra
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36949
      editor: علي رضا بن عبد الله بن علي رضا
      publisher: دار الفرقان
      place: القاهرة
      year: 1429/2008
  ids:
    openiti: 0748Dhahabi.MuqaddimaZahra
  sources:
    - work: openiti
      at: 0748Dhahabi.MuqaddimaZahra
      for:
        - author
    - work: shamela
      at: "36949"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-dhat-al-niqab-fi-al-alqab
  name:
    ar: المقدمة ذات النقاب في الألقاب
    en: al-Muqaddima Dhat al-Niqab fi al-Alqab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30127
      editor: عواد الخلف
      publisher: مؤسسة الريان
      place: بيروت
      year: 1416/1996
  sources:
    - work: shamela
      at: "30127"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-ikhtisar-al-sunan-al-kabir
  name:
    ar: المهذب في اختصار السنن الكبير
    en: al-Muhadhdhab fi Ikhtisar al-Sunan al-Kabir
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 146127
      publisher: دار الوطن
      year: 1422/2001
      volumes: 10
  relations:
    abridgement-of:
      - al-sunan-al-kubra-al-bayhaqi
  ids:
    openiti: 0748Dhahabi.Muhadhdhab
  sources:
    - work: kashf
      at: 2/1914
      for:
        - author
  review:
    status: model-labelled

- id: tarjamat-al-imam-muslim
  name:
    ar: ترجمة الإمام مسلم ورواة صحيحه
    en: Tarjamat al-Imam Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 29830
      editor: أبو يحيى عبد الله الكندري وأبو حمد هادي المري
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1996
  ids:
    openiti: 0748Dhahabi.TarjamatImamMuslim
  sources:
    - work: openiti
      at: 0748Dhahabi.TarjamatImamMuslim
      for:
        - author
    - work: shamela
      at: "29830"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-kitab-al-mawduat
  name:
    ar: تلخيص كتاب الموضوعات
    en: Talkhis Kitab al-Mawdu'at
  role: abridger
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    short-title:
      - تلخيص الموضوعات
  editions:
    - shamela: 6068
      editor: أبو تميم ياسر بن إبراهيم بن محمد
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
  relations:
    abridgement-of:
      - al-mawduat-ibn-al-jawzi
  sources:
    - work: shamela
      at: "6068"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-tahqiq-al-dhahabi
  name:
    ar: تنقيح التحقيق
    en: Tanqih al-Tahqiq
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 22848
      editor: مصطفى أبو الغيط عبد الحي عجيب
      publisher: دار الوطن
      place: الرياض
      year: 1421/2000
      volumes: 2
  relations:
    abridgement-of:
      - al-tahqiq-fi-ahadith-al-khilaf
  ids:
    openiti: 0748Dhahabi.TanqihTahqiq
  sources:
    - work: openiti
      at: 0748Dhahabi.TanqihTahqiq
      for:
        - author
    - work: shamela
      at: "22848"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thalath-tarajim-nafisa
  name:
    ar: ثلاث تراجم نفيسة للأئمة الأعلام
    en: Thalath Tarajim Nafisa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6653
      editor: محمد بن ناصر العجمي
      publisher: دار ابن الأثير
      place: الكويت
      year: 1415/1995
  sources:
    - work: shamela
      at: "6653"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqq-al-jar
  name:
    ar: حق الجار
    en: Haqq al-Jar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11064
      editor: أبو إسماعيل هشام بن إسماعيل السقا
      publisher: دار عالم الكتب للطباعة والنشر
      year: 1405/1985
  ids:
    openiti: 0748Dhahabi.HaqqJar
  sources:
    - work: openiti
      at: 0748Dhahabi.HaqqJar
      for:
        - author
    - work: shamela
      at: "11064"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-duafa
  name:
    ar: ديوان الضعفاء
    en: Diwan al-Du'afa
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - ديوان الضعفاء والمتروكين وخلق من المجهولين وثقات فيهم لين
  editions:
    - shamela: 96955
      editor: حماد بن محمد الأنصاري
      publisher: مكتبة النهضة الحديثة
      place: مكة المكرمة
      year: 1387/1967
  ids:
    openiti: 0748Dhahabi.DiwanDucafa
  sources:
    - work: openiti
      at: 0748Dhahabi.DiwanDucafa
      for:
        - author
    - work: shamela
      at: "96955"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-man-yutamad-qawluhu-fi-al-jarh-wa-al-tadil
  name:
    ar: ذكر من يعتمد قوله في الجرح والتعديل
    en: Dhikr Man Yu'tamad Qawluhu fi al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 26112
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0748Dhahabi.DhikrFiJarh
  sources:
    - work: openiti
      at: 0748Dhahabi.DhikrFiJarh
      for:
        - author
    - work: shamela
      at: "26112"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-diwan-al-duafa
  name:
    ar: ذيل ديوان الضعفاء
    en: Dhayl Diwan al-Du'afa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96956
      editor: حماد بن محمد الأنصاري
      publisher: مكتبة النهضة الحديثة
      place: مكة المكرمة
      volumes: 1
  relations:
    continuation-of:
      - diwan-al-duafa
  ids:
    openiti: 0748Dhahabi.DhaylDiwanDucafa
  sources:
    - work: openiti
      at: 0748Dhahabi.DhaylDiwanDucafa
      for:
        - author
    - work: shamela
      at: "96956"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-turuq-hadith-man-kuntu-mawlahu
  name:
    ar: رسالة طرق حديث من كنت مولاه فعلي مولاه
    en: Risalat Turuq Hadith Man Kuntu Mawlahu
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 2582
      editor: عبد العزيز الطباطبائي
      publisher: منشورات دليل ما
      year: 1423
  ids:
    openiti: 0748Dhahabi.RisalaTuruqHadith
  sources:
    - work: openiti
      at: 0748Dhahabi.RisalaTuruqHadith
      for:
        - author
    - work: shamela
      at: "2582"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zaghal-al-ilm
  name:
    ar: زغل العلم
    en: Zaghal al-Ilm
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6342
      editor: محمد بن ناصر العجمي
      publisher: مكتبة الصحوة الإسلامية
  ids:
    openiti: 0748Dhahabi.ZaghlCilm
  sources:
    - work: openiti
      at: 0748Dhahabi.ZaghlCilm
      for:
        - author
    - work: shamela
      at: "6342"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-fi-sifat-rabb-al-alamin
  name:
    ar: الأربعين في صفات رب العالمين
    en: al-Arba'in fi Sifat Rabb al-Alamin
  genres:
    - creed
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12861
      editor: عبد القادر بن محمد عطا صوفي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1413
  ids:
    openiti: 0748Dhahabi.ArbacinaFiSifat
  sources:
    - work: openiti
      at: 0748Dhahabi.ArbacinaFiSifat
      for:
        - author
    - work: shamela
      at: "12861"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-al-kabir
  name:
    ar: معجم الشيوخ الكبير
    en: Mu'jam al-Shuyukh al-Kabir
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 12531
      editor: محمد الحبيب الهيلة
      publisher: مكتبة الصديق
      place: الطائف
      year: 1408/1988
      volumes: 2
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-abi-hanifa-wa-sahibayhi
  name:
    ar: مناقب الإمام أبي حنيفة وصاحبيه
    en: Manaqib al-Imam Abi Hanifa wa-Sahibayhi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 10461
      editor: محمد زاهد الكوثري وأبو الوفاء الأفغاني
      publisher: لجنة إحياء المعارف النعمانية
      place: حيدر آباد
      year: 1408
  sources:
    - work: shamela
      at: "10461"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawduat-al-mustadrak
  name:
    ar: موضوعات المستدرك
    en: Mawdu'at al-Mustadrak
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 30341
  relations:
    study-of:
      - al-mustadrak
  ids:
    openiti: 0748Dhahabi.MawducatMustadrak
  sources:
    - work: openiti
      at: 0748Dhahabi.MawducatMustadrak
      for:
        - author
    - work: shamela
      at: "30341"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mushtabih-al-nisba-li-al-dhahabi
  name:
    ar: مشتبه النسبة للذهبي
    en: Mushtabih al-Nisba li-l-Dhahabi
    translit: Mushtabih al-nisbah lil-Dhahabī
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - المشتبه في الرجال
  sources:
    - work: kashf
      at: 2/1691
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: fihrist
      at: work_4686
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amsar-dhawat-al-athar
  name:
    ar: الأمصار ذوات الآثار
    en: al-Amsar Dhawat al-Athar
    translit: al-Amṣār dhawāt al-āthār
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0748Dhahabi.Amsar
  sources:
    - work: openiti
      at: 0748Dhahabi.Amsar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-man-asha-thamanin-sana-bada-shaykhihi
  name:
    ar: أسماء من عاش ثمانين سنة بعد شيخه
    en: Asma man Asha Thamanin Sana Ba'da Shaykhihi
    translit: Asmāʼ man ʻāsha thamānīn sanah baʻda shaykhihi
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0748Dhahabi.AsmaManCashThamaninSana
  sources:
    - work: openiti
      at: 0748Dhahabi.AsmaManCashThamaninSana
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-ibar-li-al-dhahabi
  name:
    ar: ذيل العبر للذهبي
    en: Dhayl al-Ibar li-l-Dhahabi
    translit: Dhayl al-ʻIbar lil-Dhahabī
  genres:
    - history
  prominence: 2
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  ids:
    openiti: 0748Dhahabi.DhaylCibar
  sources:
    - work: openiti
      at: 0748Dhahabi.DhaylCibar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-asma-al-sahaba
  name:
    ar: تجريد أسماء الصحابة
    en: Tajrid Asma al-Sahaba
    translit: Tajrīd asmāʼ al-Ṣaḥābah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0748Dhahabi.TajridAsmaSahaba
  sources:
    - work: kashf
      at: 1/351
      for:
        - name
        - author
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
    - work: openiti
      at: 0748Dhahabi.TajridAsmaSahaba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashbih-al-khasis
  name:
    ar: تشبيه الخسيس بأهل الخميس
    en: Tashbih al-Khasis bi-Ahl al-Khamis
    translit: Tashbīh al-khasīs bi-ahl al-Khamīs
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0748Dhahabi.TashbihKhasis
  sources:
    - work: openiti
      at: 0748Dhahabi.TashbihKhasis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibb-al-nabawi-li-al-dhahabi
  name:
    ar: الطب النبوي للذهبي
    en: al-Tibb al-Nabawi li-l-Dhahabi
    translit: al-Ṭibb al-nabawī lil-Dhahabī
  attribution: disputed
  attribution_note: It is printed under his name, but is also ascribed to others.
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0748Dhahabi.TibbNabawi
  sources:
    - work: openiti
      at: 0748Dhahabi.TibbNabawi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-raw-wa-al-awjal
  name:
    ar: الروع والأوجال في نبأ المسيح الدجال
    en: al-Raw wa-l-Awjal fi Naba al-Masih al-Dajjal
    translit: al-Rawʻ wa-al-awjāl fī nabaʼ al-Masīḥ al-Dajjāl
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/933
      for:
        - name
        - author
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adhb-al-salsal
  name:
    ar: العذب السلسل في الحديث المسلسل
    en: al-Adhb al-Salsal fi al-Hadith al-Musalsal
    translit: al-ʻAdhb al-salsal fī al-ḥadīth al-musalsal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1130
      for:
        - name
        - author
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibyan-fi-manaqib-uthman-ibn-affan
  name:
    ar: التبيان في مناقب عثمان بن عفان
    en: al-Tibyan fi Manaqib Uthman ibn Affan
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
    - work: idah
      at: 1/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawqif-ahl-al-tawfiq-ala-manaqib-al-siddiq
  name:
    ar: توقيف أهل التوفيق على مناقب الصديق
    en: Tawqif Ahl al-Tawfiq ala Manaqib al-Siddiq
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/154
      for:
        - author
      says:
        name: توقيف أهل التوفيق في مناقب ابن بكر الصديق
    - work: idah
      at: 1/340
      for:
        - author
      says:
        name: توقيف اهل التوفيق في مناقب الصديق
  review:
    status: model-labelled

- id: fath-al-mutalib-fi-manaqib-ali-ibn-abi-talib
  name:
    ar: فتح المطالب في مناقب علي بن أبي طالب
    en: Fath al-Mutalib fi Manaqib Ali ibn Abi Talib
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/154
      for:
        - name
        - author
    - work: idah
      at: 2/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nim-al-samar-fi-manaqib-umar
  name:
    ar: نعم السمر في مناقب عمر
    en: Ni'm al-Samar fi Manaqib Umar
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: idah
      at: 2/661
      for:
        - name
        - author
  review:
    status: model-labelled
