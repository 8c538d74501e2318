- id: sharh-sunan-abi-dawud-al-abbad
  name:
    ar: شرح سنن أبي داود للعباد
    en: Sharh Sunan Abi Dawud li-l-Abbad
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 37052
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: sharh-al-arbain-al-abbad
  name:
    ar: شرح الأربعين النووية للعباد
    en: Sharh al-Arba'in al-Nawawiyya li-l-Abbad
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 36944
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: ayat-mutashabihat-al-alfaz
  name:
    ar: آيات متشابهات الألفاظ في القرآن الكريم وكيف التمييز بينها
    en: Ayat Mutashabihat al-Alfaz
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 10901
      publisher: دار الفضيلة
      place: الرياض
      year: 1423/2002
  review:
    status: model-labelled

- id: athar-al-ibadat-fi-hayat-al-muslim
  name:
    ar: أثر العبادات في حياة المسلم
    en: Athar al-Ibadat fi Hayat al-Muslim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7481
      publisher: دار المغني
      year: 1423/2002
  review:
    status: model-labelled

- id: a-ghuluww-fi-bad-al-qaraba
  name:
    ar: أغلو في بعض القرابة وجفاء في الأنبياء والصحابة
    en: A-Ghuluww fi Ba'd al-Qaraba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7514
      publisher: دار المغني
      place: الرياض
      year: 1425/2004
  review:
    status: model-labelled

- id: ahammiyyat-al-inaya-bi-al-tafsir-wa-al-hadith-wa-al-fiqh
  name:
    ar: أهمية العناية بالتفسير والحديث والفقه
    en: Ahammiyyat al-Inaya bi-l-Tafsir wa-l-Hadith wa-l-Fiqh
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10871
      year: 1425
  review:
    status: model-labelled

- id: al-islam-wa-al-harakat-al-haddama-al-muasira
  name:
    ar: الإسلام والحركات الهدامة المعاصرة
    en: al-Islam wa-l-Harakat al-Haddama al-Mu'asira
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8736
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
  review:
    status: model-labelled

- id: al-imam-al-bukhari-wa-kitabuhu-al-jami-al-sahih
  name:
    ar: الإمام البخاري وكتابه الجامع الصحيح
    en: al-Imam al-Bukhari wa-Kitabuhu al-Jami al-Sahih
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8772
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-imam-muslim-wa-sahihuhu
  name:
    ar: الإمام مسلم وصحيحه
    en: al-Imam Muslim wa-Sahihuhu
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8775
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390/1970
  relations:
    study-of:
      - sahih-muslim
  review:
    status: model-labelled

- id: al-intisar-li-ahl-al-sunna-wa-al-hadith
  name:
    ar: الانتصار لأهل السنة والحديث في رد أباطيل حسن المالكي
    en: al-Intisar li-Ahl al-Sunna wa-l-Hadith
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 7553
      publisher: دار الفضيلة
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: al-intisar-li-al-sahaba-al-akhyar
  name:
    ar: الانتصار للصحابة الأخيار في رد أباطيل حسن المالكي
    en: al-Intisar li-l-Sahaba al-Akhyar
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1784
      publisher: دار ابن القيم
      place: الدمام
      year: 1423
  review:
    status: model-labelled

- id: al-tahdhir-min-tazim-al-athar
  name:
    ar: التحذير من تعظيم الآثار غير المشروعة
    en: al-Tahdhir min Ta'zim al-Athar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7574
      publisher: الدار الحديثة
      year: 1425/2004
  review:
    status: model-labelled

- id: al-hathth-ala-ittiba-al-sunna
  name:
    ar: الحث على اتباع السنة والتحذير من البدع وبيان خطرها
    en: al-Hathth ala Ittiba al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7605
      publisher: مطبعة سفير
      year: 1425
  review:
    status: model-labelled

- id: al-difa-an-al-sahabi-abi-bakra
  name:
    ar: الدفاع عن الصحابي أبي بكرة ومروياته والاستدلال لمنع ولاية النساء على الرجال
    en: al-Difa an al-Sahabi Abi Bakra
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7617
      year: 1425
  review:
    status: model-labelled

- id: al-radd-ala-al-rifai-wa-al-buti
  name:
    ar: الرد على الرفاعي والبوطي في كذبهما على أهل السنة ودعوتهما إلى البدع والضلال
    en: al-Radd ala al-Rifa'i wa-l-Buti
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 7624
      publisher: دار ابن الأثير
      place: الرياض
      year: 1421/2000
  review:
    status: model-labelled

- id: al-radd-ala-man-kadhdhaba-bi-al-ahadith-al-sahiha
  name:
    ar: الرد على من كذب بالأحاديث الصحيحة الواردة في المهدي
    en: al-Radd ala man Kadhdhaba bi-l-Ahadith al-Sahiha
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 22951
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-shaykh-abd-al-aziz-ibn-baz-namudhaj-min-al-rail-al-awwal
  name:
    ar: الشيخ عبد العزيز بن باز نموذج من الرعيل الأول
    en: al-Shaykh Abd al-Aziz ibn Baz Namudhaj min al-Ra'il al-Awwal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7652
  review:
    status: model-labelled

- id: al-shaykh-umar-ibn-muhammad-fallata-wa-kayfa-araftuhu
  name:
    ar: الشيخ عمر بن محمد فلاته وكيف عرفته
    en: al-Shaykh Umar ibn Muhammad Fallata wa-Kayfa Araftuhu
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7653
  review:
    status: model-labelled

- id: al-shaykh-muhammad-ibn-uthaymin-min-al-ulama-al-rabbaniyyin
  name:
    ar: الشيخ محمد بن عثيمين من العلماء الربانيين
    en: al-Shaykh Muhammad ibn Uthaymin min al-Ulama al-Rabbaniyyin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7659
      publisher: مطبعة النرجس
      year: 1422/2001
  review:
    status: model-labelled

- id: al-salat-ala-al-nabi-fadluha-wa-kayfiyyatuha
  name:
    ar: الصلاة على النبي فضلها وكيفيتها
    en: al-Salat ala al-Nabi Fadluha wa-Kayfiyyatuha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10418
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
      volumes: 1
  review:
    status: model-labelled

- id: al-ibra-fi-shahr-al-sawm
  name:
    ar: العبرة في شهر الصوم
    en: al-Ibra fi Shahr al-Sawm
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8814
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: bi-ayy-aql-wa-din-yakun-al-tafjir
  name:
    ar: بأي عقل ودين يكون التفجير والتدمير جهادا
    en: Bi-Ayy Aql wa-Din Yakun al-Tafjir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11066
      publisher: مطبعة سفير
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: durus-al-shaykh-abd-al-muhsin-al-abbad
  name:
    ar: دروس الشيخ عبد المحسن العباد
    en: Durus al-Shaykh Abd al-Muhsin al-Abbad
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 36993
  review:
    status: model-labelled

- id: rifqan-ahl-al-sunna-bi-ahl-al-sunna
  name:
    ar: رفقا أهل السنة بأهل السنة
    en: Rifqan Ahl al-Sunna bi-Ahl al-Sunna
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 11228
      publisher: مطبعة سفير
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: sharh-al-muharrar-fi-al-hadith-abd-al-muhsin-al-abbad
  name:
    ar: شرح المحرر في الحديث
    en: Sharh al-Muharrar fi al-Hadith
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37529
  relations:
    commentary-on:
      - al-muharrar-fi-al-hadith
  review:
    status: model-labelled

- id: sharh-hadith-jibril-fi-talim-al-din
  name:
    ar: شرح حديث جبريل في تعليم الدين
    en: Sharh Hadith Jibril fi Ta'lim al-Din
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 11259
      publisher: مطبعة سفير
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: sharh-shurut-al-salat-wa-arkaniha
  name:
    ar: شرح شروط الصلاة وأركانها وواجباتها لشيخ الإسلام محمد بن عبد الوهاب
    en: Sharh Shurut al-Salat wa-Arkaniha
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 11262
      year: 1425
  relations:
    commentary-on:
      - shurut-al-salat
  review:
    status: model-labelled

- id: ishrun-hadithan-min-sahih-al-bukhari
  name:
    ar: عشرون حديثا من صحيح البخاري دراسة أسانيدها وشرح متونها
    en: Ishrun Hadithan min Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 3939
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled

- id: aqidat-ahl-al-sunna-fi-al-sahaba-abd-al-muhsin-al-abbad
  name:
    ar: عقيدة أهل السنة في الصحابة
    en: Aqidat Ahl al-Sunna fi al-Sahaba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11291
      publisher: دار ابن خزيمة
      year: 1420/2000
  review:
    status: model-labelled

- id: aqidat-ahl-al-sunna-wa-al-athar-fi-al-mahdi
  name:
    ar: عقيدة أهل السنة والأثر في المهدي المنتظر
    en: Aqidat Ahl al-Sunna wa-l-Athar fi al-Mahdi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 4226
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: fath-al-qawi-al-matin
  name:
    ar: فتح القوي المتين في شرح الأربعين وتتمة الخمسين
    en: Fath al-Qawi al-Matin
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - فتح القوي المتين
  editions:
    - shamela: 11325
      publisher: دار ابن القيم
      place: الدمام
      year: 1424/2003
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: fadl-ahl-al-bayt-wa-uluww-makanatihim
  name:
    ar: فضل أهل البيت وعلو مكانتهم عند أهل السنة والجماعة
    en: Fadl Ahl al-Bayt wa-Uluww Makanatihim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11233
      publisher: دار ابن الأثير
      place: الرياض
      year: 1422/2001
  review:
    status: model-labelled

- id: fadl-al-salat-ala-al-nabi-wa-bayan-manaha
  name:
    ar: فضل الصلاة على النبي وبيان معناها وكيفيتها وشيء مما ألف فيها
    en: Fadl al-Salat ala al-Nabi wa-Bayan Ma'naha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11222
      publisher: دار ابن خزيمة
      year: 1420/2000
      volumes: 1
  review:
    status: model-labelled

- id: fadl-al-madina-wa-adab-suknaha
  name:
    ar: فضل المدينة وآداب سكناها وزيارتها
    en: Fadl al-Madina wa-Adab Suknaha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11232
      publisher: مطبعة النرجس
      year: 1421/2000
  review:
    status: model-labelled

- id: qatf-al-jana-al-dani
  name:
    ar: قطف الجنى الداني شرح مقدمة رسالة ابن أبي زيد القيرواني
    en: Qatf al-Jana al-Dani
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - قطف الجنى الداني
  editions:
    - shamela: 11292
      publisher: دار الفضيلة
      place: الرياض
      year: 1423/2002
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled

- id: kayfa-nastafid-min-al-kutub-al-hadithiyya-al-sitta
  name:
    ar: كيف نستفيد من الكتب الحديثية الستة
    en: Kayfa Nastafid min al-Kutub al-Hadithiyya al-Sitta
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11360
      publisher: دار المغني
      place: الرياض
      year: 1423/2002
  review:
    status: model-labelled

- id: kayfa-yuaddi-al-muwazzaf-al-amana
  name:
    ar: كيف يؤدي الموظف الأمانة
    en: Kayfa Yu'addi al-Muwazzaf al-Amana
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11361
      publisher: الدار الحديثة
      year: 1425/2004
  review:
    status: model-labelled

- id: min-akhlaq-al-rasul-al-karim
  name:
    ar: من أخلاق الرسول الكريم
    en: Min Akhlaq al-Rasul al-Karim
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12084
      publisher: دار ابن خزيمة
      year: 1420/2000
  review:
    status: model-labelled

- id: manhaj-shaykh-al-islam-muhammad-ibn-abd-al-wahhab-fi-al-talif
  name:
    ar: منهج شيخ الإسلام محمد بن عبد الوهاب في التأليف
    en: Manhaj Shaykh al-Islam Muhammad ibn Abd al-Wahhab fi al-Ta'lif
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12101
      year: 1425/2004
  review:
    status: model-labelled
