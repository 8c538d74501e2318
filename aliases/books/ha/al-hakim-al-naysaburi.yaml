- id: al-mustadrak
  name:
    ar: المستدرك على الصحيحين
    en: al-Mustadrak ala al-Sahihayn
    translit: al-Mustadrak ʻalá al-Ṣaḥīḥayn
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المستدرك
    popular-name:
      - مستدرك الحاكم
    english-gloss:
      - The Supplement to the Two Sahihs
  editions:
    - shamela: 2266
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411/1990
      volumes: 4
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 1424
      publisher: دار الرسالة العالمية
      year: 1439/2018
      volumes: 9
    - shamela: 1200
      publisher: دار المنهاج القويم
      year: 1439/2018
      volumes: 11
    - publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      volumes: 4
  ids:
    openiti: 0405HakimNaysaburi.Mustadrak
  sources:
    - work: kashf
      at: 2/1672
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/238
      for:
        - author
  review:
    status: model-labelled

- id: marifat-ulum-al-hadith
  name:
    ar: معرفة علوم الحديث
    en: Ma'rifat Ulum al-Hadith
    translit: Maʻrifat ʻulūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    english-gloss:
      - Knowledge of the Sciences of Hadith
  editions:
    - shamela: 13179
      editor: السيد معظم حسين
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1356/1937
  ids:
    openiti: 0405HakimNaysaburi.MacrifatCulumHadith
  sources:
    - work: openiti
      at: 0405HakimNaysaburi.MacrifatCulumHadith
      for:
        - author
    - work: shamela
      at: "13179"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-al-iklil
  name:
    ar: المدخل إلى كتاب الإكليل
    en: al-Madkhal ila Kitab al-Iklil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    english-title:
      - An Introduction to the Science of Tradition
  editions:
    - shamela: 5997
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الدعوة
      place: الإسكندرية
  ids:
    openiti: 0405HakimNaysaburi.MadkhalIlaIklil
  sources:
    - work: openiti
      at: 0405HakimNaysaburi.MadkhalIlaIklil
      for:
        - author
    - work: shamela
      at: "5997"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-naysabur
  name:
    ar: تاريخ نيسابور
    en: Tarikh Naysabur
  genres:
    - biography
    - history
  prominence: 2
  note: The original is lost; it survives in an abridgement and in quotations.
  sources:
    - work: kahhala
      at: 10/238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-al-sahih
  name:
    ar: المدخل إلى الصحيح
    en: al-Madkhal ila al-Sahih
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6027
      editor: ربيع هادي عمير المدخلي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1404
  ids:
    openiti: 0405HakimNaysaburi.MadkhalIlaSahih
  sources:
    - work: kashf
      at: 2/1642
      for:
        - author
    - work: hadiyya
      at: 2/59
      for:
        - author
  review:
    status: model-labelled

- id: tasmiyat-man-akhrajahum-al-bukhari-wa-muslim
  name:
    ar: تسمية من أخرجهم البخاري ومسلم
    en: Tasmiyat Man Akhrajahum al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5853
      editor: كمال يوسف الحوت
      publisher: مؤسسة الكتب الثقافية
      year: 1407
  ids:
    openiti: 0405HakimNaysaburi.TasmiyatManAkhrajahum
  sources:
    - work: openiti
      at: 0405HakimNaysaburi.TasmiyatManAkhrajahum
      for:
        - author
    - work: shamela
      at: "5853"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-al-sijzi-li-al-hakim
  name:
    ar: سؤالات السجزي للحاكم
    en: Su'alat al-Sijzi li-l-Hakim
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 535
      editor: موفق بن عبد الله بن عبد القادر
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0405HakimNaysaburi.Sualat
  sources:
    - work: shamela
      at: "535"
      for:
        - author
  review:
    status: model-labelled

- id: fadail-fatima-al-zahra-li-al-hakim-al-nisaburi
  name:
    ar: فضائل فاطمة الزهراء للحاكم النيسابوري
    en: Fada'il Fatima al-Zahra li-l-Hakim al-Nisaburi
    translit: Faḍāʼil Fāṭimah al-Zahrāʼ lil-Ḥākim al-Nīsābūrī
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0405HakimNaysaburi.FadailFatima
  sources:
    - work: kashf
      at: 2/1277
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/238
      for:
        - name
        - author
    - work: openiti
      at: 0405HakimNaysaburi.FadailFatima
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iklil-li-al-hakim-al-nisaburi
  name:
    ar: الإكليل للحاكم النيسابوري
    en: al-Iklil li-l-Hakim al-Nisaburi
    translit: al-Iklīl lil-Ḥākim al-Nīsābūrī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/144
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarajim-al-shuyukh-li-al-hakim-al-nisaburi
  name:
    ar: تراجم الشيوخ للحاكم النيسابوري
    en: Tarajim al-Shuyukh li-l-Hakim al-Nisaburi
    translit: Tarājim al-shuyūkh lil-Ḥākim al-Nīsābūrī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/394
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-shuyukh-li-al-hakim-al-nisaburi
  name:
    ar: فوائد الشيوخ للحاكم النيسابوري
    en: Fawa'id al-Shuyukh li-l-Hakim al-Nisaburi
    translit: Fawāʼid al-shuyūkh lil-Ḥākim al-Nīsābūrī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1298
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amali-al-ashiyyat
  name:
    ar: أمالي العشيات
    en: Amali al-Ashiyyat
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kashf
      at: 1/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-hakim-al-naysaburi
  name:
    ar: الأربعون للحاكم النيسابوري
    en: al-Arba'un li-l-Hakim al-Naysaburi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 1/55
      for:
        - author
      says:
        name: الأربعين للحاكم
  review:
    status: model-labelled
