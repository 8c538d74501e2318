- id: ikmal-tahdhib-al-kamal
  name:
    ar: إكمال تهذيب الكمال
    en: Ikmal Tahdhib al-Kamal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 36515
      editor: أبو عبد الرحمن عادل بن محمد وأبو محمد أسامة بن إبراهيم
      publisher: دار الفاروق الحديثة
      year: 1422/2001
      volumes: 12
      canonical: true
      reason: The twelve-volume Cairo printing, which is the one usually cited.
    - shamela: 89
      editor: محمد عثمان
      publisher: دار الكتب العلمية
      place: بيروت
      year: 2011 CE
      volumes: 6
    - shamela: 37551
      publisher: دار المحدث
      year: 1426
      supplement: true
  relations:
    continuation-of:
      - tahdhib-al-kamal
  sources:
    - work: kahhala
      at: 12/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-sunan-ibn-maja-mughultay
  name:
    ar: شرح سنن ابن ماجه لمغلطاي
    en: Sharh Sunan Ibn Maja li-Mughultay
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - الإعلام بسنته
  editions:
    - shamela: 8544
      editor: كامل عويضة
      publisher: مكتبة نزار مصطفى الباز
      year: 1419/1999
      volumes: 5
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 1158
      editor: أبو عبد الله أحمد بن إبراهيم بن أبي العينين
      publisher: دار ابن عباس
      volumes: 5
  relations:
    commentary-on:
      - sunan-ibn-majah
  ids:
    openiti: 0762MughultayIbnQilij.SharhSunanIbnMaja
  sources:
    - work: hadiyya
      at: 2/467
      for:
        - author
  review:
    status: model-labelled

- id: al-ishara-ila-sirat-al-mustafa
  name:
    ar: الإشارة إلى سيرة المصطفى وتاريخ من بعده من الخلفا
    en: al-Ishara ila Sirat al-Mustafa
  role: abridger
  genres:
    - sira
  prominence: 2
  aliases:
    popular-name:
      - سيرة مغلطاي
  editions:
    - shamela: 122236
      editor: محمد نظام الدين الفتيح
      publisher: دار القلم
      place: دمشق
      year: 1416/1996
  relations:
    abridgement-of:
      - al-zahr-al-basim-fi-sirat-abi-al-qasim
  ids:
    openiti: 0762MughultayIbnQilij.IsharaIlaSira
  sources:
    - work: kashf
      at: 1/98
      for:
        - name
        - author
    - work: kahhala
      at: 12/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inaba-ila-marifat-al-mukhtalaf-fihim-min-al-sahaba
  name:
    ar: الإنابة إلى معرفة المختلف فيهم من الصحابة
    en: al-Inaba ila Ma'rifat al-Mukhtalaf fihim min al-Sahaba
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 20761
      publisher: مكتبة الرشد
      place: الرياض
      volumes: 2
  ids:
    openiti: 0762MughultayIbnQilij.Inaba
  sources:
    - work: shamela
      at: "20761"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-manzum
  name:
    ar: الدر المنظوم من كلام المصطفى المعصوم
    en: al-Durr al-Manzum
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 32381
      editor: محمد عوامة
  sources:
    - work: shamela
      at: "32381"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: intikhab-kitab-man-wafaqat-kunyatuhu-ism-abihi
  name:
    ar: انتخاب كتاب من وافقت كنيته اسم أبيه للخطيب
    en: Intikhab Kitab Man Wafaqat Kunyatuhu Ism Abihi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26906
      editor: باسم فيصل أحمد الجوابرة
      publisher: مركز المخطوطات والتراث والوثائق
      year: 1408/1988
  ids:
    openiti: 0762MughultayIbnQilij.Intikhab
  sources:
    - work: openiti
      at: 0762MughultayIbnQilij.Intikhab
      for:
        - author
  review:
    status: model-labelled

- id: manar-al-islam
  name:
    ar: منار الإسلام بترتيب كتاب الوهم والإيهام
    en: Manar al-Islam
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30141
  relations:
    study-of:
      - bayan-al-wahm-wa-al-iham
  review:
    status: model-labelled

- id: al-zahr-al-basim-fi-sirat-abi-al-qasim
  name:
    ar: الزهر الباسم في سيرة أبي القاسم
    en: al-Zahr al-Basim fi Sirat Abi al-Qasim
    translit: al-Zahr al-bāsim fī sīrat Abī al-Qāsim
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/958
      for:
        - name
        - author
    - work: hadiyya
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 12/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadih-al-mubin
  name:
    ar: الواضح المبين في ذكر من استشهد من المحبين
    en: al-Wadih al-Mubin fi Dhikr man Ustushhida min al-Muhibbin
    translit: al-Wāḍiḥ al-mubīn fī dhikr man ustushhida min al-muḥibbīn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0762MughultayIbnQilij.WadihMubin
  sources:
    - work: hadiyya
      at: 2/468
      for:
        - author
      says:
        name: الواضح المبين فيمن مات من المحبين
    - work: tdv
      at: mogultay-b-kilic
      for:
        - name
        - author
    - work: openiti
      at: 0762MughultayIbnQilij.WadihMubin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talwih-fi-sharh-al-jami-al-sahih
  name:
    ar: التلويح في شرح الجامع الصحيح
    en: al-Talwih fi Sharh al-Jami al-Sahih
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: tdv
      at: mogultay-b-kilic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-jasima-li-islam-halima
  name:
    ar: التحفة الجسيمة لإسلام حليمة
    en: al-Tuhfa al-Jasima li-Islam Halima
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/467
      for:
        - name
        - author
    - work: idah
      at: 1/245
      for:
        - name
        - author
  review:
    status: model-labelled
