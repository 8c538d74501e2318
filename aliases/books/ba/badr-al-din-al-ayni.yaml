- id: umdat-al-qari
  name:
    ar: عمدة القاري شرح صحيح البخاري
    en: Umdat al-Qari
    translit: ʻUmdat al-qārī sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - عمدة القاري
    english-gloss:
      - The Reader's Mainstay
      - The Support of the Reader
  editions:
    - shamela: 5756
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0855BadrDinCayni.CumdatQari
  sources:
    - work: hadiyya
      at: 2/421
      for:
        - author
  review:
    status: model-labelled

- id: al-binaya
  name:
    ar: البناية شرح الهداية
    en: al-Binaya Sharh al-Hidaya
    translit: al-Bināyah sharḥ al-Hidāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - البناية
  editions:
    - shamela: 427
      editor: أيمن صالح شعبان
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/2000
      volumes: 13
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0855BadrDinCayni.BinayaSharhHidaya
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-juman
  name:
    ar: عقد الجمان في تاريخ أهل الزمان
    en: Iqd al-Juman
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عقد الجمان
  editions:
    - shamela: 1056
      editor: محمد محمد أمين
      publisher: دار الكتب والوثائق القومية
      place: القاهرة
      year: 1431/2010
      volumes: 5
      canonical: true
      reason: The longer of the two parts held, covering the years 648 to 712.
    - shamela: 380
      editor: محمود رزق محمود
      publisher: دار الكتب والوثائق القومية
      place: القاهرة
      year: 1431/2010
      volumes: 4
      supplement: true
  sources:
    - work: kashf
      at: 2/1150
      for:
        - name
        - author
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
    - work: kahhala
      at: 12/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukhab-al-afkar
  name:
    ar: نخب الأفكار في تنقيح مباني الأخبار في شرح معاني الآثار
    en: Nukhab al-Afkar
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - نخب الأفكار
  editions:
    - shamela: 13667
      editor: أبو تميم ياسر بن إبراهيم
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1429/2008
      volumes: 19
  relations:
    commentary-on:
      - sharh-maani-al-athar
  sources:
    - work: idah
      at: 2/629
      for:
        - author
    - work: hadiyya
      at: 2/421
      for:
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-nahwiyya
  name:
    ar: المقاصد النحوية في شرح شواهد شروح الألفية
    en: al-Maqasid al-Nahwiyya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - المقاصد النحوية
    popular-name:
      - شرح الشواهد الكبرى
  editions:
    - shamela: 16714
  sources:
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
    - work: kahhala
      at: 12/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-sunan-abi-dawud-li-al-ayni
  name:
    ar: شرح سنن أبي داود
    en: Sharh Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - شرح سنن أبي داود للعيني
  editions:
    - shamela: 8540
      editor: أبو المنذر خالد بن إبراهيم المصري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
      volumes: 7
  relations:
    commentary-on:
      - sunan-abi-dawud
  sources:
    - work: hadiyya
      at: 2/421
      for:
        - author
  review:
    status: model-labelled

- id: maghani-al-akhyar
  name:
    ar: مغاني الأخيار في شرح أسامي رجال معاني الآثار
    en: Maghani al-Akhyar
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - مغاني الأخيار
  editions:
    - shamela: 10452
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
      volumes: 3
  relations:
    study-of:
      - sharh-maani-al-athar
  sources:
    - work: shamela
      at: "10452"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-suluk
  name:
    ar: منحة السلوك في شرح تحفة الملوك
    en: Minhat al-Suluk
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - منحة السلوك
  editions:
    - shamela: 13784
      editor: أحمد عبد الرزاق الكبيسي
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1428/2007
  relations:
    commentary-on:
      - tuhfat-al-muluk
  sources:
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ramz-al-haqaiq
  name:
    ar: رمز الحقائق في شرح كنز الدقائق
    en: Ramz al-Haqa'iq fi Sharh Kanz al-Daqa'iq
    translit: Ramz al-ḥaqāʼiq fī sharḥ Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - kanz-al-daqaiq
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: kahhala
      at: 12/150
      for:
        - name
        - author
    - work: tdv
      at: ayni-bedreddin
      for:
        - name
        - author
    - work: fihrist
      at: work_639
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-muhannad
  name:
    ar: السيف المهند في سيرة الملك المؤيد
    en: al-Sayf al-Muhannad fi Sirat al-Malik al-Mu'ayyad
    translit: al-Sayf al-muhannad fī sīrat al-Malik al-Muʼayyad
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0855BadrDinCayni.SayfMuhannad
  sources:
    - work: openiti
      at: 0855BadrDinCayni.SayfMuhannad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-badr
  name:
    ar: تاريخ البدر في أوصاف أهل العصر
    en: Tarikh al-Badr fi Awsaf Ahl al-Asr
    translit: Tārīkh al-badr fī awṣāf ahl al-ʻaṣr
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/287
      for:
        - name
        - author
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-badriyya
  name:
    ar: المسائل البدرية
    en: al-Masa'il al-Badriyya
    translit: al-Masāʼil al-Badrīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1667
      for:
        - name
        - author
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-nusus
  name:
    ar: ميزان النصوص في علم العروض
    en: Mizan al-Nusus fi Ilm al-Arud
    translit: Mīzān al-nuṣūṣ fī ʻilm al-ʻarūḍ
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1918
      for:
        - name
        - author
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-zahir-fi-sirat-al-malik-al-zahir-tatar
  name:
    ar: الروض الزاهر في سيرة الملك الظاهر ططر
    en: al-Rawd al-Zahir fi Sirat al-Malik al-Zahir Tatar
    translit: al-Rawḍ al-zāhir fī sīrat al-Malik al-Ẓāhir Ṭaṭar
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0855BadrDinCayni.RawdZahir
  sources:
    - work: openiti
      at: 0855BadrDinCayni.RawdZahir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zayn-al-majalis
  name:
    ar: زين المجالس
    en: Zayn al-Majalis
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/150
      for:
        - name
        - author
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: kashf
      at: 2/972
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alam-al-hayyib-fi-sharh-al-kalim-al-tayyib
  name:
    ar: العلم الهيب في شرح الكلم الطيب
    en: al-Alam al-Hayyib fi Sharh al-Kalim al-Tayyib
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-kalim-al-tayyib
  sources:
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
    - work: idah
      at: 2/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shuara-badr-al-din-al-ayni
  name:
    ar: طبقات الشعراء لبدر الدين العيني
    en: Tabaqat al-Shu'ara li-Badr al-Din al-Ayni
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawi-sharh-qasidat-al-sawi
  name:
    ar: الحاوي شرح قصيدة الساوي
    en: al-Hawi Sharh Qasidat al-Sawi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
  review:
    status: model-labelled
