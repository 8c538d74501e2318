- id: zad-al-maad
  name:
    ar: زاد المعاد في هدي خير العباد
    en: Zad al-Ma'ad
  genres:
    - sira
    - general-fiqh
  prominence: 5
  aliases:
    short-title:
      - زاد المعاد
    english-title:
      - Provisions for the Hereafter
  editions:
    - shamela: 21713
      editor: الأرنؤوط
      publisher: الرسالة
      canonical: true
      reason: The Risala edition, which is the one usually cited.
    - shamela: 197
      publisher: عطاءات العلم
  review:
    status: model-labelled

- id: al-tibb-al-nabawi-ibn-al-qayyim
  name:
    ar: الطب النبوي
    en: al-Tibb al-Nabawi
  genres:
    - medicine
  prominence: 4
  aliases:
    english-title:
      - Medicine of the Prophet
      - Healing with the Medicine of the Prophet
    english-gloss:
      - Prophetic Medicine
  editions:
    - shamela: 23649
  relations:
    part-of:
      - zad-al-maad
  review:
    status: model-labelled

- id: madarij-al-salikin
  name:
    ar: مدارج السالكين
    en: Madarij al-Salikin
  genres:
    - piety
    - sufism
  prominence: 4
  aliases:
    full-title:
      - مدارج السالكين بين منازل إياك نعبد وإياك نستعين
    english-title:
      - Ranks of the Divine Seekers
  editions:
    - shamela: 8370
      publisher: الكتاب العربي
    - shamela: 199
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
  relations:
    commentary-on:
      - manazil-al-sairin
  review:
    status: model-labelled

- id: ilam-al-muwaqqiin
  name:
    ar: إعلام الموقعين عن رب العالمين
    en: I'lam al-Muwaqqi'in
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - إعلام الموقعين
  editions:
    - shamela: 29911
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 17798
      editor: مشهور
    - shamela: 11496
      publisher: العلمية
  review:
    status: model-labelled

- id: al-da-wa-al-dawa
  name:
    ar: الداء والدواء
    en: al-Da wa al-Dawa
  genres:
    - piety
  prominence: 4
  aliases:
    short-title:
      - الجواب الكافي
    full-title:
      - الجواب الكافي لمن سأل عن الدواء الشافي
    english-title:
      - Spiritual Disease and Its Cure
    english-gloss:
      - The Disease and the Cure
  editions:
    - shamela: 98093
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 158
      publisher: دار المعرفة
  review:
    status: model-labelled

- id: al-ruh-ibn-al-qayyim
  name:
    ar: الروح
    en: al-Ruh
  genres:
    - creed
  prominence: 4
  aliases:
    english-gloss:
      - The Book of the Soul
  editions:
    - shamela: 390
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6462
      publisher: العلمية
  review:
    status: model-labelled

- id: al-fawaid-ibn-al-qayyim
  name:
    ar: الفوائد
    en: al-Fawa'id
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - A Collection of Wise Sayings
  editions:
    - shamela: 212
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6832
      publisher: العلمية
  review:
    status: model-labelled

- id: badai-al-fawaid
  name:
    ar: بدائع الفوائد
    en: Bada'i al-Fawa'id
  genres:
    - compendia
  prominence: 3
  editions:
    - shamela: 145410
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 12003
      publisher: الكتاب العربي
  review:
    status: model-labelled

- id: al-wabil-al-sayyib
  name:
    ar: الوابل الصيب من الكلم الطيب
    en: al-Wabil al-Sayyib
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الوابل الصيب
    english-title:
      - The Invocation of God
  editions:
    - shamela: 18128
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 216
      publisher: دار الحديث
  review:
    status: model-labelled

- id: ighathat-al-lahfan
  name:
    ar: إغاثة اللهفان في مصايد الشيطان
    en: Ighathat al-Lahfan
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - إغاثة اللهفان
    full-title:
      - إغاثة اللهفان من مصايد الشيطان
  editions:
    - shamela: 18612
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 11688
      editor: الفقي
  review:
    status: model-labelled

- id: ighathat-al-lahfan-fi-talaq-al-ghadban
  name:
    ar: إغاثة اللهفان في حكم طلاق الغضبان
    en: Ighathat al-Lahfan fi Hukm Talaq al-Ghadban
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    short-title:
      - طلاق الغضبان
  editions:
    - shamela: 19225
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 134
      editor: الحفيان
    - shamela: 7513
      editor: عفيفي
  review:
    status: model-labelled

- id: ahkam-ahl-al-dhimma
  name:
    ar: أحكام أهل الذمة
    en: Ahkam Ahl al-Dhimma
  genres:
    - fiqh-topics
    - governance
  prominence: 3
  editions:
    - shamela: 218
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 21747
      publisher: رمادي
  review:
    status: model-labelled

- id: al-turuq-al-hukmiyya
  name:
    ar: الطرق الحكمية في السياسة الشرعية
    en: al-Turuq al-Hukmiyya
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - الطرق الحكمية
  editions:
    - shamela: 18159
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 11495
      publisher: البيان
  review:
    status: model-labelled

- id: hadi-al-arwah
  name:
    ar: حادي الأرواح إلى بلاد الأفراح
    en: Hadi al-Arwah
  genres:
    - creed
    - piety
  prominence: 3
  aliases:
    short-title:
      - حادي الأرواح
  editions:
    - shamela: 13652
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 11147
      publisher: المدني
  review:
    status: model-labelled

- id: miftah-dar-al-saada
  name:
    ar: مفتاح دار السعادة ومنشور ولاية العلم والإرادة
    en: Miftah Dar al-Sa'ada
  genres:
    - piety
    - creed
  prominence: 3
  aliases:
    short-title:
      - مفتاح دار السعادة
  editions:
    - shamela: 145411
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6840
      publisher: العلمية
  review:
    status: model-labelled

- id: tariq-al-hijratayn
  name:
    ar: طريق الهجرتين وباب السعادتين
    en: Tariq al-Hijratayn
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - طريق الهجرتين
  editions:
    - shamela: 251
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 12029
      publisher: الدار السلفية
  review:
    status: model-labelled

- id: uddat-al-sabirin
  name:
    ar: عدة الصابرين وذخيرة الشاكرين
    en: Uddat al-Sabirin
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - عدة الصابرين
    english-title:
      - Patience and Gratitude
  editions:
    - shamela: 252
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 11274
      publisher: دار ابن كثير
  review:
    status: model-labelled

- id: rawdat-al-muhibbin
  name:
    ar: روضة المحبين ونزهة المشتاقين
    en: Rawdat al-Muhibbin
  genres:
    - piety
    - literature
  prominence: 3
  aliases:
    short-title:
      - روضة المحبين
  editions:
    - shamela: 417
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 11229
      publisher: العلمية
  review:
    status: model-labelled

- id: tuhfat-al-mawdud
  name:
    ar: تحفة المودود بأحكام المولود
    en: Tuhfat al-Mawdud
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - تحفة المودود
  editions:
    - shamela: 229
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6266
      editor: الأرنؤوط
  review:
    status: model-labelled

- id: jala-al-afham
  name:
    ar: جلاء الأفهام
    en: Jala al-Afham
  genres:
    - piety
  prominence: 3
  aliases:
    full-title:
      - جلاء الأفهام في فضل الصلاة والسلام على خير الأنام
  editions:
    - shamela: 18124
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6829
      editor: الأرنؤوط
  review:
    status: model-labelled

- id: shifa-al-alil-ibn-al-qayyim
  name:
    ar: شفاء العليل في مسائل القضاء والقدر والحكمة والتعليل
    en: Shifa al-Alil
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شفاء العليل
  editions:
    - shamela: 205
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 12021
      publisher: المعرفة
  review:
    status: model-labelled

- id: al-sawaiq-al-mursala
  name:
    ar: الصواعق المرسلة على الجهمية والمعطلة
    en: al-Sawa'iq al-Mursala
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الصواعق المرسلة
  editions:
    - shamela: 184
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 7345
      publisher: العاصمة
  review:
    status: model-labelled

- id: nuniyyat-ibn-al-qayyim
  name:
    ar: نونية ابن القيم
    en: Nuniyyat Ibn al-Qayyim
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - النونية
      - الكافية الشافية
    full-title:
      - الكافية الشافية في الانتصار للفرقة الناجية
    popular-name:
      - القصيدة النونية
  editions:
    - shamela: 16422
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 11375
      publisher: مكتبة ابن تيمية
  review:
    status: model-labelled

- id: al-manar-al-munif
  name:
    ar: المنار المنيف في الصحيح والضعيف
    en: al-Manar al-Munif
  genres:
    - takhrij
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - المنار المنيف
  editions:
    - shamela: 8566
      editor: أبو غدة
      canonical: true
      reason: Abu Ghudda's edition, which is the one usually cited.
    - shamela: 9388
      publisher: عطاءات العلم
  review:
    status: model-labelled

- id: hidayat-al-hayara
  name:
    ar: هداية الحيارى في أجوبة اليهود والنصارى
    en: Hidayat al-Hayara
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - هداية الحيارى
  editions:
    - shamela: 5705
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 22707
      publisher: دار القلم
  review:
    status: model-labelled

- id: tahdhib-sunan-abi-dawud
  name:
    ar: تهذيب سنن أبي داود
    en: Tahdhib Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - تهذيب السنن
    popular-name:
      - حاشية ابن القيم على سنن أبي داود
  editions:
    - shamela: 201
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: al-tibyan-fi-ayman-al-quran
  name:
    ar: التبيان في أيمان القرآن
    en: al-Tibyan fi Ayman al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    popular-name:
      - التبيان في أقسام القرآن
  editions:
    - shamela: 18337
      publisher: عطاءات العلم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7572
      editor: الفقي
  review:
    status: model-labelled

- id: ijtima-al-juyush
  name:
    ar: اجتماع الجيوش الإسلامية
    en: Ijtima al-Juyush al-Islamiyya
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 18632
      publisher: عطاءات العلم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 21714
      editor: المعتق
  review:
    status: model-labelled

- id: al-furusiyya-ibn-al-qayyim
  name:
    ar: الفروسية المحمدية
    en: al-Furusiyya al-Muhammadiyya
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 18169
      publisher: عطاءات العلم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 6275
      editor: مشهور
  review:
    status: model-labelled

- id: al-risala-al-tabukiyya
  name:
    ar: الرسالة التبوكية
    en: al-Risala al-Tabukiyya
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - زاد المهاجر إلى ربه
  editions:
    - shamela: 14211
      publisher: عطاءات العلم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7632
      editor: غازي
  review:
    status: model-labelled
