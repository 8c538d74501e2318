- id: bughyat-al-talab
  name:
    ar: بغية الطلب في تاريخ حلب
    en: Bughyat al-Talab
    translit: Bughyat al-ṭalab fī tārīkh Ḥalab
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - بغية الطلب
    english-gloss:
      - Everything Desirable about the History of Aleppo
  editions:
    - shamela: 10798
      editor: سهيل زكار
      publisher: دار الفكر
      volumes: 12
      canonical: true
      reason: Zakkar's edition, long the one cited.
    - shamela: 1160
      editor: المهدي عيد الرواضية
      publisher: مؤسسة الفرقان للتراث الإسلامي
      year: 1438/2016
      volumes: 12
  ids:
    openiti: 0660IbnCadim.BughyatTalab
  sources:
    - work: kashf
      at: 1/249
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: zirikli
      at: ابن العديم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-halab
  name:
    ar: زبدة الحلب في تاريخ حلب
    en: Zubdat al-Halab
  role: abridger
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - زبدة الحلب
  editions:
    - shamela: 9872
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 1
  relations:
    abridgement-of:
      - bughyat-al-talab
  ids:
    openiti: 0660IbnCadim.ZubdatHalab
  sources:
    - work: kashf
      at: 2/952
      for:
        - name
        - author
    - work: zirikli
      at: ابن العديم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-darari-fi-dhikr-al-dharari
  name:
    ar: الدراري في ذكر الذراري
    en: al-Darari fi Dhikr al-Dharari
  genres:
    - literature
  prominence: 1
  aliases:
    popular-name:
      - تذكرة الآباء وتسلية الأبناء
  editions:
    - shamela: 7326
      editor: علاء عبد الوهاب محمد
      publisher: دار السلام
      year: 1404/1984
  ids:
    openiti: 0660IbnCadim.Darari
  sources:
    - work: kashf
      at: 1/729
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-wa-al-taharri
  name:
    ar: الإنصاف والتحري في دفع الظلم والتجري عن أبي العلاء المعري
    en: al-Insaf wa-l-Taharri fi Daf al-Zulm wa-l-Tajarri an Abi al-Ala al-Ma'arri
    translit: al-Inṣāf wa-al-taḥarrī fī dafʻ al-ẓulm wa-al-tajarrī ʻan Abī al-ʻAlāʼ al-Maʻarrī
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - دفع الظلم والتجري عن أبي العلاء المعري
  ids:
    openiti: 0660IbnCadim.Insaf
  sources:
    - work: kashf
      at: 1/757
      for:
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: zirikli
      at: ابن العديم
      for:
        - name
        - author
    - work: openiti
      at: 0660IbnCadim.Insaf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akhbar-al-mustafada
  name:
    ar: الأخبار المستفادة في ذكر بني أبي جرادة
    en: al-Akhbar al-Mustafada fi Dhikr Bani Abi Jarada
    translit: al-Akhbār al-mustafādah fī dhikr Banī Abī Jarādah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/30
      for:
        - author
      says:
        name: الأخبار المستفادة من ذكر بني جرادة
    - work: hadiyya
      at: 1/787
      for:
        - author
      says:
        name: الاخبار المستفادة في ذكر بنى جرادة
    - work: kahhala
      at: 7/275
      for:
        - author
      says:
        name: الاخبار المستفادة في ذكر بني جرادة
    - work: tdv
      at: ibnul-adim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wusla-ila-al-habib
  name:
    ar: الوصلة إلى الحبيب في وصف الطيبات والطيب
    en: al-Wusla ila al-Habib fi Wasf al-Tayyibat wa-l-Tib
    translit: al-Wuṣlah ilá al-ḥabīb fī waṣf al-ṭayyibāt wa-al-ṭīb
  attribution: disputed
  attribution_note: The manuscripts differ over its author, and its editors do not agree that it is his.
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/787
      for:
        - author
    - work: tdv
      at: ibnul-adim
      for:
        - name
        - author
    - work: fihrist
      at: work_4759
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabrid-hararat-al-akbad
  name:
    ar: تبريد حرارة الأكباد في الصبر على فقد الأولاد
    en: Tabrid Hararat al-Akbad fi al-Sabr ala Faqd al-Awlad
    translit: Tabrīd ḥarārat al-akbād fī al-ṣabr ʻalá faqd al-awlād
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/337
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: tdv
      at: ibnul-adim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khatt-wa-adabuhu-wa-wasf-turusihi-wa-aqlamihi
  name:
    ar: الخط وآدابه ووصف طروسه وأقلامه
    en: al-Khatt wa-Adabuhu wa-Wasf Turusihi wa-Aqlamihi
    translit: al-Khaṭṭ wa-ādābuhu wa-waṣf ṭurūsihi wa-aqlāmihi
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1416
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daw-al-sabah-fi-al-hathth-ala-al-samah
  name:
    ar: ضوء الصباح في الحث على السماح
    en: Daw al-Sabah fi al-Hathth ala al-Samah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/787
      for:
        - author
    - work: kashf
      at: 2/1090
      for:
        - author
  review:
    status: model-labelled
