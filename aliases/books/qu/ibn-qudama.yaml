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
      editor: عبد الله التركي وعبد الفتاح الحلو
      canonical: true
      reason: The critical edition in fifteen volumes, the one usually cited.
    - shamela: 8463
      publisher: مكتبة القاهرة
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  ids:
    openiti: 0620IbnQudamaMaqdisi.Mughni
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.KafiFiFiqh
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
      editor: الأرناؤوط
  ids:
    openiti: 0620IbnQudamaMaqdisi.MuqnicFiFiqh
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.CumdatFiqh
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
      editor: شعبان
  ids:
    openiti: 0620IbnQudamaMaqdisi.RawdatNazir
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.LumcatIctiqad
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.Tawwabin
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.DhammTawil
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.TahrimNazar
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.IthbatSifatCuluww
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.RiqqaWaBuka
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.MutahabbinFiLlah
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.HikayatMunazara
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
      publisher: دار الراية
  ids:
    openiti: 0620IbnQudamaMaqdisi.MuntakhabMinCilal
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.BulghatTalibHathith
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.RisalaFiQuran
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
  ids:
    openiti: 0620IbnQudamaMaqdisi.CumdatHazim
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
  review:
    status: model-labelled
