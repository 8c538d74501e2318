- id: nihayat-al-sul
  name:
    ar: نهاية السول شرح منهاج الوصول
    en: Nihayat al-Sul
    translit: Nihāyat al-sūl sharḥ Minhāj al-wuṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية السول
  editions:
    - shamela: 7332
      editor: عبد القادر محمد علي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/1999
  relations:
    commentary-on:
      - minhaj-al-wusul
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.NihayatSul
  sources:
    - work: fihrist
      at: work_243
      for:
        - author
    - work: openiti
      at: 0772IbnHasanJamalDinIsnawi.NihayatSul
      for:
        - author
    - work: shamela
      at: "7332"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamhid-al-isnawi
  name:
    ar: التمهيد في تخريج الفروع على الأصول
    en: al-Tamhid fi Takhrij al-Furu ala al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6289
      editor: محمد حسن هيتو
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.TamhidFiTakhrijFuruc
  sources:
    - work: kashf
      at: 1/484
      for:
        - author
    - work: kahhala
      at: 5/203
      for:
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-durri
  name:
    ar: الكوكب الدري فيما يتخرج على الأصول النحوية من الفروع الفقهية
    en: al-Kawkab al-Durri
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 6280
      editor: محمد حسن عواد
      publisher: دار عمار
      place: عمّان
      year: 1405/1985
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.KawkabDurri
  sources:
    - work: kashf
      at: 2/1523
      for:
        - author
  review:
    status: model-labelled

- id: al-muhimmat-fi-sharh-al-rawda-wa-al-rafii
  name:
    ar: المهمات في شرح الروضة والرافعي
    en: al-Muhimmat fi Sharh al-Rawda wa-l-Rafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - المهمات
  editions:
    - shamela: 14580
      editor: أبو الفضل الدمياطي وأحمد بن علي
      publisher: مركز التراث الثقافي المغربي
      place: الدار البيضاء
      year: 1430/2009
      volumes: 10
  relations:
    commentary-on:
      - rawdat-al-talibin
      - fath-al-aziz
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.MuhimmatFiSharhRawda
  sources:
    - work: kashf
      at: 2/1914
      for:
        - author
  review:
    status: model-labelled

- id: al-hidaya-ila-awham-al-kifaya
  name:
    ar: الهداية إلى أوهام الكفاية
    en: al-Hidaya ila Awham al-Kifaya
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 14324
      editor: مجدي محمد سرور باسلوم
      publisher: دار الكتب العلمية
      year: 2009 CE
  relations:
    study-of:
      - kifayat-al-nabih
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.HidayaIlaAwham
  sources:
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
    - work: kahhala
      at: 5/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matali-al-daqaiq
  name:
    ar: مطالع الدقائق في تحرير الجوامع والفوارق
    en: Matali al-Daqa'iq
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 147671
      editor: نصر الدين فريد محمد واصل
      publisher: دار الشروق
      place: القاهرة
      year: 2007 CE
      volumes: 2
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.MatalicDaqaiq
  sources:
    - work: hadiyya
      at: 1/561
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shafiiyya-li-al-isnawi
  name:
    ar: طبقات الشافعية للإسنوي
    en: Tabaqat al-Shafi'iyya li-l-Isnawi
    translit: Ṭabaqāt al-Shāfiʻīyah lil-Isnawī
  genres:
    - biography
  prominence: 3
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.TabaqatShaficiyya
  sources:
    - work: tdv
      at: isnevi
      for:
        - name
        - author
    - work: fihrist
      at: work_366
      for:
        - name
        - author
    - work: openiti
      at: 0772IbnHasanJamalDinIsnawi.TabaqatShaficiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiraz-al-mahafil
  name:
    ar: طراز المحافل في ألغاز المسائل
    en: Tiraz al-Mahafil fi Alghaz al-Masa'il
    translit: Ṭirāz al-maḥāfil fī alghāz al-masāʼil
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1109
      for:
        - name
        - author
    - work: hadiyya
      at: 1/561
      for:
        - author
  review:
    status: model-labelled

- id: jawahir-al-bahrayn
  name:
    ar: جواهر البحرين في تناقض الحبرين
    en: Jawahir al-Bahrayn fi Tanaqud al-Habrayn
    translit: Jawāhir al-baḥrayn fī tanāquḍ al-ḥabrayn
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/613
      for:
        - author
      says:
        name: جواهر البحرين في الفروع
    - work: hadiyya
      at: 1/561
      for:
        - author
      says:
        name: جواهر البحرين في الفروع
    - work: tdv
      at: isnevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-raghib
  name:
    ar: نهاية الراغب في شرح عروض ابن الحاجب
    en: Nihayat al-Raghib fi Sharh Arud Ibn al-Hajib
    translit: Nihāyat al-rāghib fī sharḥ ʻArūḍ Ibn al-Ḥājib
  genres:
    - prosody
  prominence: 2
  relations:
    commentary-on:
      - al-maqsad-al-jalil
  sources:
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
    - work: tdv
      at: isnevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-uli-al-nuha
  name:
    ar: نصيحة أولي النهى في منع استخدام النصارى
    en: Nasihat Uli al-Nuha fi man Istikhdam al-Nasara
    translit: Naṣīḥat ulī al-nuhá fī manʻ istikhdām al-Naṣārá
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1957
      for:
        - name
        - author
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nawazir-fi-riyad-al-nazair
  name:
    ar: نزهة النواظر في رياض النظائر
    en: Nuzhat al-Nawazir fi Riyad al-Naza'ir
    translit: Nuzhat al-nawāẓir fī riyāḍ al-naẓāʼir
  genres:
    - legal-maxims
  prominence: 2
  sources:
    - work: kashf
      at: 2/1950
      for:
        - name
        - author
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-mudiyya-fi-sharh-al-muqaddima-al-rahbiyya
  name:
    ar: الجواهر المضية في شرح المقدمة الرحبية
    en: al-Jawahir al-Mudiyya fi Sharh al-Muqaddima al-Rahbiyya
  genres:
    - inheritance
  prominence: 1
  relations:
    commentary-on:
      - al-rahbiyya
  sources:
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
    - work: idah
      at: 1/379
      for:
        - name
        - author
    - work: tdv
      at: isnevi
      for:
        - name
        - author
  review:
    status: model-labelled
