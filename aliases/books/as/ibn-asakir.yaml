- id: tarikh-dimashq
  name:
    ar: تاريخ دمشق
    en: Tarikh Dimashq
    translit: Tārīkh Dimashq
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    full-title:
      - تاريخ مدينة دمشق
    popular-name:
      - تاريخ ابن عساكر
    english-gloss:
      - History of Damascus
  editions:
    - shamela: 71
  ids:
    openiti: 0571IbnCasakir.TarikhDimashq
  review:
    status: model-labelled

- id: tabyin-kadhib-al-muftari
  name:
    ar: تبيين كذب المفتري
    en: Tabyin Kadhib al-Muftari
    translit: Tabyīn kadhib al-muftarī
  genres:
    - creed
    - biography
  prominence: 3
  aliases:
    full-title:
      - تبيين كذب المفتري فيما نسب إلى الإمام أبي الحسن الأشعري
      - تبيين كذب المفتري فيما نسب إلى الأشعري
  editions:
    - shamela: 6549
      publisher: دار الكتاب العربي
  ids:
    openiti: 0571IbnCasakir.TabyinKadhib
  review:
    status: model-labelled

- id: akhbar-li-hifz-al-quran
  name:
    ar: أخبار لحفظ القرآن
    en: Akhbar li-Hifz al-Qur'an
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26866
      editor: خير الله الشريف
      publisher: دار الفرائد
  ids:
    openiti: 0571IbnCasakir.AkhbarLiHifzQuran
  review:
    status: model-labelled

- id: al-arbaun-al-abdal-al-awali
  name:
    ar: الأربعون الأبدال العوالي
    en: al-Arba'un al-Abdal al-Awali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26742
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0571IbnCasakir.ArbacunaAbdalCawali
  review:
    status: model-labelled

- id: al-arbaun-al-buldaniyya-ibn-asakir
  name:
    ar: الأربعون البلدانية
    en: al-Arba'un al-Buldaniyya
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 5713
  ids:
    openiti: 0571IbnCasakir.ArbacunaBuldaniyya
  review:
    status: model-labelled

- id: al-arbaun-hadithan-min-al-musawat
  name:
    ar: الأربعون حديثا من المساواة
    en: al-Arba'un Hadithan min al-Musawat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9371
      editor: أبو علي طه بو سريح
  ids:
    openiti: 0571IbnCasakir.ArbacunaMinMusawat
  review:
    status: model-labelled

- id: al-arbaun-fi-al-hathth-ala-al-jihad
  name:
    ar: الأربعون في الحث على الجهاد
    en: al-Arba'un fi al-Hathth ala al-Jihad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 5716
      publisher: دار الخلفاء للكتاب الإسلامي
  ids:
    openiti: 0571IbnCasakir.ArbacunaFiHathth
  review:
    status: model-labelled

- id: al-tawba-ibn-asakir
  name:
    ar: التوبة
    en: al-Tawba
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26465
      publisher: دار ابن حزم
  ids:
    openiti: 0571IbnCasakir.Tawba
  review:
    status: model-labelled

- id: al-hadi-wa-al-khamsun-min-amali-ibn-asakir
  name:
    ar: الحادي والخمسون من أمالي ابن عساكر
    en: al-Hadi wa-l-Khamsun min Amali Ibn Asakir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29789
  ids:
    openiti: 0571IbnCasakir.HadiWaKhamsunMinAmali
  review:
    status: model-labelled

- id: tabyin-al-imtinan-bi-al-amr-bi-al-ikhtitan
  name:
    ar: تبيين الامتنان بالأمر بالاختتان
    en: Tabyin al-Imtinan bi-l-Amr bi-l-Ikhtitan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9965
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث بطنطا
  ids:
    openiti: 0571IbnCasakir.TabyinImtinan
  review:
    status: model-labelled

- id: taziyat-al-muslim
  name:
    ar: تعزية المسلم
    en: Ta'ziyat al-Muslim
  attribution: disputed
  attribution_note: It is also ascribed to his son al-Qasim ibn Asakir.
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - تعزية المسلم عن أخيه
  editions:
    - shamela: 6766
      editor: مجدي فتحي السيد
      publisher: مكتبة الصحابة
  ids:
    openiti: 0571IbnCasakir.TacziyatMuslim
  review:
    status: model-labelled

- id: hadith-ahl-hurdan
  name:
    ar: حديث أهل حردان
    en: Hadith Ahl Hurdan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26851
      publisher: دار ابن حزم
  review:
    status: model-labelled

- id: dhamm-al-malahi-ibn-asakir
  name:
    ar: ذم الملاهي
    en: Dhamm al-Malahi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26707
      editor: العربي الدائز الفرياطي
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0571IbnCasakir.DhammMalahi
  review:
    status: model-labelled

- id: dhamm-dhi-al-wajhayn-wa-al-lisanayn
  name:
    ar: ذم ذي الوجهين واللسانين
    en: Dhamm Dhi al-Wajhayn wa-l-Lisanayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26467
      publisher: دار ابن حزم
  ids:
    openiti: 0571IbnCasakir.DhammDhiWajhayn
  review:
    status: model-labelled

- id: dhamm-qurana-al-su
  name:
    ar: ذم قرناء السوء
    en: Dhamm Qurana al-Su
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26861
      editor: محمد مطيع الحافظ
      publisher: دار الفكر
  ids:
    openiti: 0571IbnCasakir.DhammQuranaSu
  review:
    status: model-labelled

- id: dhamm-man-la-yamalu-bi-ilmihi
  name:
    ar: ذم من لا يعمل بعلمه
    en: Dhamm Man La Ya'malu bi-Ilmihi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26501
      editor: محمد مطيع الحافظ
      publisher: دار الفكر
  ids:
    openiti: 0571IbnCasakir.DhammManLaYacmaluBiCilmihi
  review:
    status: model-labelled

- id: fadl-umm-al-muminin-aisha
  name:
    ar: فضل أم المؤمنين عائشة
    en: Fadl Umm al-Mu'minin A'isha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26735
      editor: الحسين بن محمد الحدادي
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0571IbnCasakir.FadlUmmMumininCaisha
  review:
    status: model-labelled

- id: fadl-rajab
  name:
    ar: فضل رجب
    en: Fadl Rajab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22053
      editor: جمال عزون
      publisher: مؤسسة الريان
  review:
    status: model-labelled

- id: fadl-shahr-ramadan
  name:
    ar: فضل شهر رمضان
    en: Fadl Shahr Ramadan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26468
      publisher: دار ابن حزم
  ids:
    openiti: 0571IbnCasakir.FadlShahrRamadan
  review:
    status: model-labelled

- id: fadl-yawm-arafa-ibn-asakir
  name:
    ar: فضل يوم عرفة
    en: Fadl Yawm Arafa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26469
      publisher: دار ابن حزم
  ids:
    openiti: 0571IbnCasakir.FadlYawmCarafa
  review:
    status: model-labelled

- id: fadilat-dhikr-allah
  name:
    ar: فضيلة ذكر الله
    en: Fadilat Dhikr Allah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26719
      editor: أحمد البزرة
      publisher: دار المأمون للتراث
  ids:
    openiti: 0571IbnCasakir.FadilatDhikrAllah
  review:
    status: model-labelled

- id: kashf-al-mughatta-fi-fadl-al-muwatta
  name:
    ar: كشف المغطا في فضل الموطا
    en: Kashf al-Mughatta fi Fadl al-Muwatta
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6032
      editor: محب الدين أبي سعيد عمر العمروي
      publisher: دار الفكر
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0571IbnCasakir.KashfMughatta
  review:
    status: model-labelled

- id: madh-al-tawadu
  name:
    ar: مدح التواضع
    en: Madh al-Tawadu
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12747
  ids:
    openiti: 0571IbnCasakir.MadhTawaduc
  review:
    status: model-labelled

- id: mujam-al-shuyukh-ibn-asakir
  name:
    ar: معجم الشيوخ
    en: Mu'jam al-Shuyukh
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - معجم ابن عساكر
  editions:
    - shamela: 12750
  ids:
    openiti: 0571IbnCasakir.MucjamShuyukh
  review:
    status: model-labelled
