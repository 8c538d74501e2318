- id: al-mughni
  name:
    ar: المغني
    en: al-Mughni
    translit: al-Mughnī
  genres:
    - hanbali-fiqh
    - general-fiqh
  prominence: 4
  aliases:
    full-title:
      - المغني شرح مختصر الخرقي
    english-gloss:
      - The Enricher
      - The Sufficer
  editions:
    - shamela: 6910
      editor: عبد الله بن عبد المحسن التركي وعبد الفتاح محمد الحلو
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
      year: 1417/1997
      volumes: 15
      canonical: true
      reason: The critical edition in fifteen volumes, the one usually cited.
    - shamela: 8463
      editor: طه الزيني ومحمود عبد الوهاب فايد وعبد القادر عطا ومحمود غانم غيث
      publisher: مكتبة القاهرة
      volumes: 10
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  ids:
    openiti: 0620IbnQudamaMaqdisi.Mughni
  sources:
    - work: kashf
      at: 2/1626
      for:
        - author
      says:
        name: مختصر الخرقي
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-ibn-qudama
  name:
    ar: الكافي في فقه الإمام أحمد
    en: al-Kafi fi Fiqh al-Imam Ahmad
    translit: al-Kāfī fī fiqh al-Imām Aḥmad
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكافي
  editions:
    - shamela: 21731
      publisher: دار الكتب العلمية
      year: 1414/1994
      volumes: 4
  ids:
    openiti: 0620IbnQudamaMaqdisi.KafiFiFiqh
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
  review:
    status: model-labelled

- id: al-muqni-ibn-qudama
  name:
    ar: المقنع في فقه الإمام أحمد
    en: al-Muqni
    translit: al-Muqniʻ fī fiqh al-Imām Aḥmad
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - المقنع
  editions:
    - shamela: 19233
      editor: محمود الأرناؤوط وياسين محمود الخطيب
      publisher: مكتبة السوادي
      place: جدة
      year: 1421/2000
  ids:
    openiti: 0620IbnQudamaMaqdisi.MuqnicFiFiqh
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-fiqh
  name:
    ar: عمدة الفقه
    en: Umdat al-Fiqh
    translit: ʻUmdat al-fiqh
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - العمدة
    english-title:
      - The Mainstay Concerning Jurisprudence
  translations:
    - language: fr
      title: Le Précis de droit d'Ibn Qudama
  editions:
    - shamela: 11315
      editor: أحمد محمد عزوز
      publisher: المكتبة العصرية
      year: 1425/2004
  ids:
    openiti: 0620IbnQudamaMaqdisi.CumdatFiqh
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
    - work: fihrist
      at: work_10543
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-nazir
  name:
    ar: روضة الناظر وجنة المناظر
    en: Rawdat al-Nazir
    translit: Rawḍat al-nāẓir wa-junnat al-munāẓir
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - روضة الناظر
    english-gloss:
      - The Garden of the Observer
  editions:
    - shamela: 12010
      editor: شعبان محمد إسماعيل
      publisher: مؤسسة الريان
      year: 1423/2002
      volumes: 2
  ids:
    openiti: 0620IbnQudamaMaqdisi.RawdatNazir
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
    - work: kahhala
      at: 6/30
      for:
        - author
  review:
    status: model-labelled

- id: lumat-al-itiqad
  name:
    ar: لمعة الاعتقاد
    en: Lum'at al-I'tiqad
    translit: Lumʻat al-iʻtiqād
  genres:
    - creed
  prominence: 4
  aliases:
    full-title:
      - لمعة الاعتقاد الهادي إلى سبيل الرشاد
    english-title:
      - Sufficiency in Creed
    english-gloss:
      - The Radiance of Faith
      - The Illuminating Creed
  editions:
    - shamela: 30855
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420/2000
      volumes: 1
  ids:
    openiti: 0620IbnQudamaMaqdisi.LumcatIctiqad
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
  review:
    status: model-labelled

- id: al-tawwabin
  name:
    ar: كتاب التوابين
    en: Kitab al-Tawwabin
    translit: Kitāb al-Tawwābīn
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Penitents
  editions:
    - shamela: 11317
      publisher: دار ابن حزم
      year: 1424/2003
  ids:
    openiti: 0620IbnQudamaMaqdisi.Tawwabin
  sources:
    - work: kashf
      at: 2/1406
      for:
        - name
        - author
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
    - work: kahhala
      at: 6/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-tawil
  name:
    ar: ذم التأويل
    en: Dhamm al-Ta'wil
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6425
      editor: بدر بن عبد الله البدر
      publisher: الدار السلفية
      place: الكويت
      year: 1406
  ids:
    openiti: 0620IbnQudamaMaqdisi.DhammTawil
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrim-al-nazar-fi-kutub-al-kalam
  name:
    ar: تحريم النظر في كتب الكلام
    en: Tahrim al-Nazar fi Kutub al-Kalam
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Censure of Speculative Theology
  editions:
    - shamela: 6467
      editor: عبد الرحمن بن محمد سعيد دمشقية
      publisher: عالم الكتب
      place: الرياض
      year: 1410/1990
  ids:
    openiti: 0620IbnQudamaMaqdisi.TahrimNazar
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
  review:
    status: model-labelled

- id: ithbat-sifat-al-uluww
  name:
    ar: إثبات صفة العلو
    en: Ithbat Sifat al-Uluww
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7268
      editor: أحمد بن عطية بن علي الغامدي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1409/1988
      volumes: 1
  ids:
    openiti: 0620IbnQudamaMaqdisi.IthbatSifatCuluww
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.IthbatSifatCuluww
      for:
        - author
    - work: shamela
      at: "7268"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riqqa-wa-al-buka-ibn-qudama
  name:
    ar: الرقة والبكاء
    en: al-Riqqa wa-l-Buka
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 9384
      editor: محمد خير رمضان يوسف
      publisher: دار القلم
      place: دمشق
      year: 1415/1994
  ids:
    openiti: 0620IbnQudamaMaqdisi.RiqqaWaBuka
  sources:
    - work: kashf
      at: 2/1420
      for:
        - author
    - work: hadiyya
      at: 1/460
      for:
        - author
  review:
    status: model-labelled

- id: al-mutahabbin-fi-allah
  name:
    ar: المتحابين في الله
    en: al-Mutahabbin fi Allah
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6763
      publisher: دار الطباع
      place: دمشق
      year: 1411/1991
  ids:
    openiti: 0620IbnQudamaMaqdisi.MutahabbinFiLlah
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
  review:
    status: model-labelled

- id: al-munazara-fi-al-quran
  name:
    ar: المناظرة في القرآن
    en: al-Munazara fi al-Qur'an
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - حكاية المناظرة في القرآن مع بعض أهل البدعة
  editions:
    - shamela: 5554
      editor: عبد الله يوسف الجديع
      publisher: مكتبة الرشد
      place: الرياض
      year: 1409
  ids:
    openiti: 0620IbnQudamaMaqdisi.HikayatMunazara
  sources:
    - work: shamela
      at: "5554"
      for:
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-ilal-al-khallal
  name:
    ar: المنتخب من علل الخلال
    en: al-Muntakhab min Ilal al-Khallal
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 26075
      editor: أبو معاذ طارق بن عوض الله بن محمد
      publisher: دار الراية
  ids:
    openiti: 0620IbnQudamaMaqdisi.MuntakhabMinCilal
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.MuntakhabMinCilal
      for:
        - author
    - work: shamela
      at: "26075"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-talib-al-hathith-ibn-qudama
  name:
    ar: بلغة الطالب الحثيث في صحيح عوالي الحديث
    en: Bulghat al-Talib al-Hathith
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11417
      editor: الضياء المقدسي
  ids:
    openiti: 0620IbnQudamaMaqdisi.BulghatTalibHathith
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.BulghatTalibHathith
      for:
        - author
    - work: shamela
      at: "11417"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-quran-wa-kalam-allah
  name:
    ar: رسالة في القرآن وكلام الله
    en: Risala fi al-Qur'an wa-Kalam Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11218
      editor: يوسف بن محمد السعيد
      publisher: دار أطلس الخضراء
      year: 1424/2004
  ids:
    openiti: 0620IbnQudamaMaqdisi.RisalaFiQuran
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.RisalaFiQuran
      for:
        - author
    - work: shamela
      at: "11218"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-hazim
  name:
    ar: عمدة الحازم في الزوائد على مختصر أبي القاسم
    en: Umdat al-Hazim
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الهادي
  editions:
    - shamela: 14207
      editor: نور الدين طالب
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1428/2007
  ids:
    openiti: 0620IbnQudamaMaqdisi.CumdatHazim
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.CumdatHazim
      for:
        - author
    - work: shamela
      at: "14207"
      for:
        - author
  review:
    status: model-labelled

- id: fadl-yawm-al-tarwiya-wa-arafa
  name:
    ar: فضل يوم التروية وعرفة
    en: Fadl Yawm al-Tarwiya wa-Arafa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30317
  ids:
    openiti: 0620IbnQudamaMaqdisi.FadlYawmTarwiyya
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.FadlYawmTarwiyya
      for:
        - author
    - work: shamela
      at: "30317"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-fi-ansab-al-qurashiyyin
  name:
    ar: التبيين في أنساب القرشيين
    en: al-Tabyin fi Ansab al-Qurashiyyin
    translit: al-Tabyīn fī ansāb al-Qurashīyīn
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 1/343
      for:
        - name
        - author
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: kahhala
      at: 6/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-qasidin-fi-fadl-al-khulafa-al-rashidin
  name:
    ar: منهاج القاصدين في فضل الخلفاء الراشدين
    en: Minhaj al-Qasidin fi Fadl al-Khulafa al-Rashidin
    translit: Minhāj al-qāṣidīn fī faḍl al-khulafāʼ al-rāshidīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - author
      says:
        name: منهاج القاصدين في فضائل الخلفاء الراشدين
    - work: idah
      at: 2/589
      for:
        - author
      says:
        name: منهاج القاصدين في فضائل الخلفاء الراشدين
  review:
    status: model-labelled

- id: dhamm-al-muwaswisin
  name:
    ar: ذم الموسوسين
    en: Dhamm al-Muwaswisin
    translit: Dhamm al-muwaswisīn
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - ذم الوسواس
  ids:
    openiti: 0620IbnQudamaMaqdisi.DhammMuwaswisin
  sources:
    - work: kashf
      at: 1/828
      for:
        - name
        - author
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
    - work: idah
      at: 1/544
      for:
        - name
        - author
    - work: openiti
      at: 0620IbnQudamaMaqdisi.DhammMuwaswisin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasiyya-li-ibn-qudama-al-maqdisi
  name:
    ar: الوصية لابن قدامة المقدسي
    en: al-Wasiyya li-Ibn Qudama al-Maqdisi
    translit: al-Waṣīyah li-Ibn Qudāmah al-Maqdisī
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0620IbnQudamaMaqdisi.Wasiyya
  sources:
    - work: openiti
      at: 0620IbnQudamaMaqdisi.Wasiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-ibn-qudama
  name:
    ar: فضائل الصحابة لابن قدامة المقدسي
    en: Fada'il al-Sahaba li-Ibn Qudama al-Maqdisi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istibsar-fi-nasab-al-ansar
  name:
    ar: الاستبصار في نسب الأنصار
    en: al-Istibsar fi Nasab al-Ansar
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: idah
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qunat-al-arib-fi-al-gharib
  name:
    ar: قنعة الأريب في الغريب
    en: Qun'at al-Arib fi al-Gharib
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
    - work: idah
      at: 2/241
      for:
        - name
        - author
  review:
    status: model-labelled
