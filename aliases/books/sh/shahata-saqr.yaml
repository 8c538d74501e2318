- id: ummuna-aisha
  name:
    ar: أمنا عائشة
    en: Ummuna A'isha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36154
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: al-islam-wa-al-libraliyya-naqidan-la-yajtamian
  name:
    ar: الإسلام والليبرالية نقيضان لا يجتمعان
    en: al-Islam wa-l-Libraliyya Naqidan la Yajtami'an
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36043
      publisher: دار الخلفاء الراشدين
  review:
    status: model-labelled

- id: al-ikhtilat-bayna-al-rijal-wa-al-nisa-shahata-saqr
  name:
    ar: الاختلاط بين الرجال والنساء
    en: al-Ikhtilat bayna al-Rijal wa-l-Nisa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26006
      publisher: دار اليسر
      year: 1432/2011
      volumes: 2
  review:
    status: model-labelled

- id: al-radd-ala-al-luma
  name:
    ar: الرد على اللمع
    en: al-Radd ala al-Luma
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36181
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: al-salafiyyun-wa-hiwar-hadi
  name:
    ar: السلفيون وحوار هادئ مع الدكتور علي جمعة
    en: al-Salafiyyun wa-Hiwar Hadi
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96722
      publisher: دار الخلفاء الراشدين
  review:
    status: model-labelled

- id: al-shia-hum-al-aduww-fa-hdharhum
  name:
    ar: الشيعة هم العدو فاحذرهم
    en: al-Shi'a Hum al-Aduww fa-Hdharhum
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36168
      publisher: مكتبة دار العلوم
  review:
    status: model-labelled

- id: al-salat-ala-rasul-allah-fadluha-wa-manaha
  name:
    ar: الصلاة على رسول الله فضلها ومعناها وكيفيتها ومواضعها والتحذير من تركها
    en: al-Salat ala Rasul Allah Fadluha wa-Ma'naha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36170
  review:
    status: model-labelled

- id: al-mawlid-al-nabawi-hal-nahtafil
  name:
    ar: المولد النبوي هل نحتفل
    en: al-Mawlid al-Nabawi Hal Nahtafil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36153
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: tahdhib-iqtida-al-sirat-al-mustaqim
  name:
    ar: تهذيب اقتضاء الصراط المستقيم
    en: Tahdhib Iqtida al-Sirat al-Mustaqim
  role: abridger
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36155
      publisher: مكتبة دار العلوم
  relations:
    abridgement-of:
      - iqtida-al-sirat-al-mustaqim
  review:
    status: model-labelled

- id: juhud-ulama-al-azhar-fi-bayan-haqiqat-din-al-shia
  name:
    ar: جهود علماء الأزهر في بيان حقيقة دين الشيعة
    en: Juhud Ulama al-Azhar fi Bayan Haqiqat Din al-Shi'a
  genres:
    - sects
  prominence: 1
  aliases:
    popular-name:
      - الشيعة الوجه الآخر شقاق لا وفاق
  editions:
    - shamela: 36173
      editor: محمد بكر إسماعيل حبيب
      publisher: الدار السلفية
      place: الإسكندرية
  review:
    status: model-labelled

- id: hamlat-al-awghad-ala-khayr-al-ibad
  name:
    ar: حملة الأوغاد على خير العباد
    en: Hamlat al-Awghad ala Khayr al-Ibad
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96720
      publisher: دار الخلفاء الراشدين
  review:
    status: model-labelled

- id: durus-wa-ibar-min-sahih-al-qasas-al-nabawi
  name:
    ar: دروس وعبر من صحيح القصص النبوي
    en: Durus wa-Ibar min Sahih al-Qasas al-Nabawi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36156
      publisher: مكتبة دار العلوم
  review:
    status: model-labelled

- id: dalil-al-waiz-ila-adillat-al-mawaiz
  name:
    ar: دليل الواعظ إلى أدلة المواعظ
    en: Dalil al-Wa'iz ila Adillat al-Mawa'iz
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36157
  review:
    status: model-labelled

- id: ras-al-sana-hal-nahtafil
  name:
    ar: رأس السنة هل نحتفل
    en: Ra's al-Sana Hal Nahtafil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36158
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: shariat-allah-la-shariat-al-bashar
  name:
    ar: شريعة الله لا شريعة البشر
    en: Shari'at Allah la Shari'at al-Bashar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36159
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: shamm-al-nasim-hal-nahtafil
  name:
    ar: شم النسيم هل نحتفل
    en: Shamm al-Nasim Hal Nahtafil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36160
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: arafu-al-haqq-fa-taraku-al-batil
  name:
    ar: عرفوا الحق فتركوا الباطل
    en: Arafu al-Haqq fa-Taraku al-Batil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36162
      publisher: مكتبة دار العلوم
  review:
    status: model-labelled

- id: id-al-umm-hal-nahtafil
  name:
    ar: عيد الأم هل نحتفل
    en: Id al-Umm Hal Nahtafil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36163
      publisher: دار الخلفاء الراشدين
      place: الإسكندرية
  review:
    status: model-labelled

- id: kashf-shubuhat-al-sufiyya
  name:
    ar: كشف شبهات الصوفية
    en: Kashf Shubuhat al-Sufiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36165
      publisher: مكتبة دار العلوم
  review:
    status: model-labelled

- id: muawiya-ibn-abi-sufyan-amir-al-muminin
  name:
    ar: معاوية بن أبي سفيان أمير المؤمنين وكاتب وحي النبي الأمين
    en: Mu'awiya ibn Abi Sufyan Amir al-Mu'minin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36166
  review:
    status: model-labelled
