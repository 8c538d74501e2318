- id: mirqat-al-mafatih
  name:
    ar: مرقاة المفاتيح شرح مشكاة المصابيح
    en: Mirqat al-Mafatih
    translit: Mirqāt al-mafātīḥ sharḥ Mishkāt al-Maṣābīḥ
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - مرقاة المفاتيح
      - المرقاة
    popular-name:
      - مرقاة شرح مشكاة
    english-gloss:
      - The Ladder of Keys
  editions:
    - shamela: 8176
      publisher: دار الفكر
  relations:
    commentary-on:
      - mishkat-al-masabih
  ids:
    openiti: 1014MullaCaliQari.MirqatMafatih
  review:
    status: model-labelled

- id: jam-al-wasail
  name:
    ar: جمع الوسائل في شرح الشمائل
    en: Jam al-Wasa'il
    translit: Jamʻ al-wasāʼil fī sharḥ al-Shamāʼil
  genres:
    - sira
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - جمع الوسائل
  editions:
    - shamela: 2569
      publisher: المطبعة الشرفية
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  ids:
    openiti: 1014MullaCaliQari.JamcWasail
  review:
    status: model-labelled

- id: sharh-al-shifa-al-qari
  name:
    ar: شرح الشفا
    en: Sharh al-Shifa
    translit: Sharḥ al-Shifā
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 9918
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  ids:
    openiti: 1014MullaCaliQari.SharhShifa
  review:
    status: model-labelled

- id: al-asrar-al-marfua
  name:
    ar: الأسرار المرفوعة في الأخبار الموضوعة
    en: al-Asrar al-Marfu'a
    translit: al-Asrār al-marfūʻah fī al-akhbār al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - الأسرار المرفوعة
    popular-name:
      - الموضوعات الكبرى
  editions:
    - shamela: 6056
      editor: محمد الصباغ
      publisher: دار الأمانة
  ids:
    openiti: 1014MullaCaliQari.AsrarMarfuca
  review:
    status: model-labelled

- id: al-masnu-al-qari
  name:
    ar: المصنوع في معرفة الحديث الموضوع
    en: al-Masnu fi Ma'rifat al-Hadith al-Mawdu
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - الموضوعات الصغرى
  editions:
    - shamela: 6064
      editor: عبد الفتاح أبو غدة
      publisher: مؤسسة الرسالة
  ids:
    openiti: 1014MullaCaliQari.MawducatSughra
  review:
    status: model-labelled

- id: sharh-sharh-nukhbat-al-fikar-al-qari
  name:
    ar: شرح شرح نخبة الفكر
    en: Sharh Sharh Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - شرح نخبة الفكر للقاري
  editions:
    - shamela: 5989
      publisher: دار الأرقم
  relations:
    commentary-on:
      - nuzhat-al-nazar
  ids:
    openiti: 1014MullaCaliQari.SharhNukhbatFikr
  review:
    status: model-labelled

- id: fath-bab-al-inaya
  name:
    ar: فتح باب العناية بشرح النقاية
    en: Fath Bab al-Inaya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - فتح باب العناية
  editions:
    - shamela: 1141
  relations:
    commentary-on:
      - al-nuqaya-sadr-al-sharia
  ids:
    openiti: 1014MullaCaliQari.FathBabCinaya
  review:
    status: model-labelled

- id: minah-al-rawd-al-azhar
  name:
    ar: منح الروض الأزهر في شرح الفقه الأكبر
    en: Minah al-Rawd al-Azhar
    translit: Minaḥ al-rawḍ al-azhar fī sharḥ al-Fiqh al-akbar
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - منح الروض الأزهر
    popular-name:
      - شرح الفقه الأكبر
  translations:
    - language: tr
      title: Fıkh-ı Ekber Şerhi
  relations:
    commentary-on:
      - al-fiqh-al-akbar
  ids:
    openiti: 1014MullaCaliQari.MinahRawdAzhar
  review:
    status: model-labelled

- id: al-hizb-al-azam
  name:
    ar: الحزب الأعظم والورد الأفخم
    en: al-Hizb al-A'zam
    translit: al-Ḥizb al-aʻẓam wa-al-wird al-afkham
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الحزب الأعظم
    english-gloss:
      - The Supreme Litany
  review:
    status: model-labelled

- id: adillat-mutaqad-abi-hanifa
  name:
    ar: أدلة معتقد أبي حنيفة في أبوي الرسول
    en: Adillat Mu'taqad Abi Hanifa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6453
  ids:
    openiti: 1014MullaCaliQari.Adilla
  review:
    status: model-labelled

- id: al-ahadith-al-qudsiyya-al-arbainiyya
  name:
    ar: الأحاديث القدسية الأربعينية
    en: al-Ahadith al-Qudsiyya al-Arba'iniyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 19482
      editor: الحويني
      canonical: true
      reason: The largest of the rows.
    - shamela: 37652
      editor: عبد العزيز مختار
      publisher: دار التوحيد
  ids:
    openiti: 1014MullaCaliQari.AhadithQudsiyya
  review:
    status: model-labelled

- id: al-hirz-al-thamin
  name:
    ar: الحرز الثمين للحصن الحصين
    en: al-Hirz al-Thamin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30621
  relations:
    commentary-on:
      - al-hisn-al-hasin
  review:
    status: model-labelled

- id: al-radd-ala-al-qailin-bi-wahdat-al-wujud
  name:
    ar: الرد على القائلين بوحدة الوجود
    en: al-Radd ala al-Qa'ilin bi-Wahdat al-Wujud
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 6541
      publisher: دار المأمون للتراث
  ids:
    openiti: 1014MullaCaliQari.RaddCalaQailinBiWahdatWujud
  review:
    status: model-labelled

- id: al-hibat-al-saniyya-al-aliyya
  name:
    ar: الهبات السنية العلية على أبيات الشاطبية الرائية
    en: al-Hibat al-Saniyya al-Aliyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 1121
  relations:
    commentary-on:
      - aqilat-atrab-al-qasaid
  review:
    status: model-labelled

- id: tasliyat-al-ama
  name:
    ar: تسلية الأعمى عن بلية العمى
    en: Tasliyat al-A'ma
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11092
      editor: عبد الكريم بن صنيتان العمري
      publisher: دار البخاري
  review:
    status: model-labelled

- id: sharh-musnad-abi-hanifa
  name:
    ar: شرح مسند أبي حنيفة
    en: Sharh Musnad Abi Hanifa
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 9060
  relations:
    commentary-on:
      - musnad-abi-hanifa
  ids:
    openiti: 1014MullaCaliQari.SharhMusnadAbiHanifa
  review:
    status: model-labelled

- id: shamm-al-awarid
  name:
    ar: شم العوارض في ذم الروافض
    en: Shamm al-Awarid
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 37559
      editor: مجيد الخليفة
      publisher: مركز الفرقان للدراسات الإسلامية
  ids:
    openiti: 1014MullaCaliQari.ShammCawarid
  review:
    status: model-labelled

- id: al-athmar-al-janiyya
  name:
    ar: الأثمار الجنية في أسماء الحنفية
    en: al-Athmar al-Janiyya
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - طبقات القاري
  editions:
    - shamela: 1130
      publisher: ديوان الوقف السني
  review:
    status: model-labelled

- id: fayd-al-muin
  name:
    ar: فيض المعين
    en: Fayd al-Mu'in
  genres:
    - quranic-sciences
  prominence: 1
  aliases:
    full-title:
      - فيض المعين على جمع الأربعين في فضل القرآن المبين
  editions:
    - shamela: 31378
      publisher: مكتبة المنار
  ids:
    openiti: 1014MullaCaliQari.FaydMucin
  review:
    status: model-labelled

- id: manaqib-al-imam-al-azam-abi-hanifa
  name:
    ar: مناقب الإمام الأعظم أبي حنيفة
    en: Manaqib al-Imam al-A'zam Abi Hanifa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1137
      publisher: بذيل الجواهر المضية
  review:
    status: model-labelled

- id: mawizat-al-habib-wa-tuhfat-al-khatib
  name:
    ar: موعظة الحبيب وتحفة الخطيب
    en: Maw'izat al-Habib wa-Tuhfat al-Khatib
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14283
  ids:
    openiti: 1014MullaCaliQari.MawcizatHabib
  review:
    status: model-labelled
