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
      editor: محب الدين أبو سعيد عمر بن غرامة العمروي
      publisher: دار الفكر
      year: 1415/1995
      volumes: 80
  ids:
    openiti: 0571IbnCasakir.TarikhDimashq
  sources:
    - work: kahhala
      at: 7/69
      for:
        - author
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
      place: بيروت
      year: 1404
  ids:
    openiti: 0571IbnCasakir.TabyinKadhib
  sources:
    - work: kashf
      at: 1/342
      for:
        - name
        - author
    - work: hadiyya
      at: 1/701
      for:
        - name
        - author
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
    - work: zirikli
      at: أبو القاسم ابن عساكر
      for:
        - name
        - author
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
      place: دمشق
      year: 1996 CE
  ids:
    openiti: 0571IbnCasakir.AkhbarLiHifzQuran
  sources:
    - work: openiti
      at: 0571IbnCasakir.AkhbarLiHifzQuran
      for:
        - author
    - work: shamela
      at: "26866"
      for:
        - name
        - author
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
      year: 1425/2004
  ids:
    openiti: 0571IbnCasakir.ArbacunaAbdalCawali
  sources:
    - work: hadiyya
      at: 1/701
      for:
        - author
    - work: fihrist
      at: work_1968
      for:
        - name
        - author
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
      editor: مصطفى عاشور
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0571IbnCasakir.ArbacunaBuldaniyya
  sources:
    - work: hadiyya
      at: 1/701
      for:
        - author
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
      year: 1414/1993
  ids:
    openiti: 0571IbnCasakir.ArbacunaMinMusawat
  sources:
    - work: hadiyya
      at: 1/701
      for:
        - author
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
      place: الكويت
  ids:
    openiti: 0571IbnCasakir.ArbacunaFiHathth
  sources:
    - work: kashf
      at: 1/55
      for:
        - author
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
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      year: 1422/2001
  ids:
    openiti: 0571IbnCasakir.Tawba
  sources:
    - work: shamela
      at: "26465"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0571IbnCasakir.HadiWaKhamsunMinAmali
      for:
        - author
    - work: shamela
      at: "29789"
      for:
        - name
        - author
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
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1410/1989
  ids:
    openiti: 0571IbnCasakir.TabyinImtinan
  sources:
    - work: idah
      at: 1/224
      for:
        - name
        - author
    - work: hadiyya
      at: 1/701
      for:
        - author
    - work: zirikli
      at: أبو القاسم ابن عساكر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taziyat-al-muslim
  former_ids:
    - taziyat-al-muslim-an-akhihi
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
    popular-name:
      - Ta'ziyat al-Muslim an Akhihi
  editions:
    - shamela: 6766
      editor: مجدي فتحي السيد
      publisher: مكتبة الصحابة
      place: جدة
      year: 1411/1991
  ids:
    openiti: 0571IbnCasakir.TacziyatMuslim
  sources:
    - work: kahhala
      at: 8/106
      for:
        - name
      says:
        author: القاسم بن عساكر
    - work: kahhala
      at: 8/106
      says:
        name: تعزية المسلم عن أخيه
        author: القاسم ابن عساكر
    - work: tdv
      at: ibn-asakir-ebu-muhammed
      says:
        name: تعزية المسلم عن أخيه
        author: القاسم ابن عساكر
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
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      year: 1422/2001
  sources:
    - work: shamela
      at: "26851"
      for:
        - author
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
      year: 1426/2005
  ids:
    openiti: 0571IbnCasakir.DhammMalahi
  sources:
    - work: openiti
      at: 0571IbnCasakir.DhammMalahi
      for:
        - author
    - work: shamela
      at: "26707"
      for:
        - name
        - author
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
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      year: 1422/2001
  ids:
    openiti: 0571IbnCasakir.DhammDhiWajhayn
  sources:
    - work: openiti
      at: 0571IbnCasakir.DhammDhiWajhayn
      for:
        - author
    - work: shamela
      at: "26467"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-qurana-al-su
  name:
    ar: ذم قرناء السوء
    en: Dhamm Qur'ana al-Su
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26861
      editor: محمد مطيع الحافظ
      publisher: دار الفكر
      place: دمشق
      year: 1399/1979
  ids:
    openiti: 0571IbnCasakir.DhammQuranaSu
  sources:
    - work: openiti
      at: 0571IbnCasakir.DhammQuranaSu
      for:
        - author
    - work: shamela
      at: "26861"
      for:
        - name
        - author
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
      place: دمشق
      year: 1399/1979
  ids:
    openiti: 0571IbnCasakir.DhammManLaYacmaluBiCilmihi
  sources:
    - work: openiti
      at: 0571IbnCasakir.DhammManLaYacmaluBiCilmihi
      for:
        - author
    - work: shamela
      at: "26501"
      for:
        - name
        - author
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
      year: 1426/2005
  ids:
    openiti: 0571IbnCasakir.FadlUmmMumininCaisha
  sources:
    - work: openiti
      at: 0571IbnCasakir.FadlUmmMumininCaisha
      for:
        - author
    - work: shamela
      at: "26735"
      for:
        - name
        - author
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
      place: بيروت
      year: 2000 CE
  sources:
    - work: shamela
      at: "22053"
      for:
        - author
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
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      year: 1422/2001
  ids:
    openiti: 0571IbnCasakir.FadlShahrRamadan
  sources:
    - work: openiti
      at: 0571IbnCasakir.FadlShahrRamadan
      for:
        - author
    - work: shamela
      at: "26468"
      for:
        - name
        - author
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
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      year: 1422/2001
  ids:
    openiti: 0571IbnCasakir.FadlYawmCarafa
  sources:
    - work: openiti
      at: 0571IbnCasakir.FadlYawmCarafa
      for:
        - author
    - work: shamela
      at: "26469"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0571IbnCasakir.FadilatDhikrAllah
      for:
        - author
    - work: shamela
      at: "26719"
      for:
        - name
        - author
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
      place: بيروت
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0571IbnCasakir.KashfMughatta
  sources:
    - work: hadiyya
      at: 1/701
      for:
        - author
    - work: zirikli
      at: أبو القاسم ابن عساكر
      for:
        - author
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
      editor: محمد عبد الرحمن النابلسي
      publisher: دار السنابل
      place: دمشق
      year: 1413/1993
  ids:
    openiti: 0571IbnCasakir.MadhTawaduc
  sources:
    - work: openiti
      at: 0571IbnCasakir.MadhTawaduc
      for:
        - author
    - work: shamela
      at: "12747"
      for:
        - name
        - author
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
      editor: وفاء تقي الدين
      publisher: دار البشائر
      place: دمشق
      year: 1421/2000
      volumes: 3
  ids:
    openiti: 0571IbnCasakir.MucjamShuyukh
  sources:
    - work: hadiyya
      at: 1/702
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishraf-ala-marifat-al-atraf
  name:
    ar: الإشراف على معرفة الأطراف
    en: al-Ishraf ala Ma'rifat al-Atraf
    translit: al-Ishrāf ʻalá maʻrifat al-aṭrāf
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: kashf
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
    - work: zirikli
      at: أبو القاسم ابن عساكر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tibyan-al-wahm-wa-al-takhlit-al-waqi
  name:
    ar: تبيان الوهم والتخليط الواقع في حديث الأطيط
    en: Tibyan al-Wahm wa-l-Takhlit al-Waqi fi Hadith al-Atit
    translit: Tibyān al-wahm wa-al-takhlīṭ al-wāqiʻ fī ḥadīth al-aṭīṭ
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: kashf
      at: 1/340
      for:
        - name
        - author
    - work: hadiyya
      at: 1/701
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-niswan-li-ibn-asakir
  name:
    ar: معجم النسوان لابن عساكر
    en: Mu'jam al-Niswan li-Ibn Asakir
    translit: Muʻjam al-niswān li-Ibn ʻAsākir
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1737
      for:
        - name
        - author
    - work: hadiyya
      at: 1/701
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-multamis-min-awali-malik-ibn-anas
  name:
    ar: تهذيب الملتمس من عوالي مالك بن أنس
    en: Tahdhib al-Multamis min Awali Malik ibn Anas
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwafaqat-ibn-asakir
  name:
    ar: الموافقات لابن عساكر
    en: al-Muwafaqat li-Ibn Asakir
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
  review:
    status: model-labelled
