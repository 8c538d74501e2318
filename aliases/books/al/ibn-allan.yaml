- id: dalil-al-falihin
  name:
    ar: دليل الفالحين لطرق رياض الصالحين
    en: Dalil al-Falihin
    translit: Dalīl al-fāliḥīn li-ṭuruq Riyāḍ al-ṣāliḥīn
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - دليل الفالحين
  editions:
    - shamela: 140
      editor: خليل مأمون شيحا
      publisher: دار المعرفة
      place: بيروت
      year: 1425/2004
      volumes: 8
  relations:
    commentary-on:
      - riyad-al-salihin
  ids:
    openiti: 1057IbnCallan.DalilFalihin
  sources:
    - work: idah
      at: 1/479
      for:
        - author
    - work: kahhala
      at: 11/54
      for:
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-rabbaniyya
  name:
    ar: الفتوحات الربانية على الأذكار النواوية
    en: al-Futuhat al-Rabbaniyya
    translit: al-Futūḥāt al-rabbānīyah ʻalá al-Adhkār al-Nawāwīyah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الفتوحات الربانية
  editions:
    - shamela: 23625
      publisher: جمعية النشر والتأليف الأزهرية
      volumes: 7
  relations:
    commentary-on:
      - al-adhkar-al-nawawi
  ids:
    openiti: 1057IbnCallan.FutuhatRabbaniyya
  sources:
    - work: kashf
      at: 1/689
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-al-fadil
  name:
    ar: إتحاف الفاضل بالفعل المبني لغير الفاعل
    en: Ithaf al-Fadil
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6977
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2001
  ids:
    openiti: 1057IbnCallan.IthafFadil
  sources:
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-alwiyat-al-tashrif
  name:
    ar: نشر ألوية التشريف بالإعلام والتعريف بمن له ولاية عمارة ما سقط من البيت الشريف
    en: Nashr Alwiyat al-Tashrif
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17792
      editor: محمد أبو بكر عبد الله باذيب
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1057IbnCallan.NashrAlwiyatTashrif
  sources:
    - work: idah
      at: 2/647
      for:
        - name
        - author
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-safa-fi-adab-ziyarat-al-mustafa
  name:
    ar: روضة الصفا في آداب زيارة المصطفى
    en: Rawdat al-Safa fi Adab Ziyarat al-Mustafa
    translit: Rawḍat al-ṣafā fī ādāb ziyārat al-Muṣṭafá
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/926
      for:
        - name
        - author
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diya-al-sabil
  name:
    ar: ضياء السبيل إلى معالم التنزيل
    en: Diya al-Sabil ila Ma'alim al-Tanzil
    translit: Ḍiyāʼ al-sabīl ilá maʻālim al-tanzīl
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1091
      for:
        - name
        - author
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-iltibas
  name:
    ar: رفع الالتباس ببيان اشتراك معاني الفاتحة وسورة الناس
    en: Raf al-Iltibas bi-Bayan Ishtirak Ma'ani al-Fatiha wa-Surat al-Nas
    translit: Rafʻ al-iltibās bi-bayān ishtirāk maʻānī al-Fātiḥah wa-Sūrat al-Nās
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 1/577
      for:
        - name
        - author
    - work: kahhala
      at: 11/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-fattah
  name:
    ar: فتح الفتاح في شرح الإيضاح
    en: Fath al-Fattah fi Sharh al-Idah
    translit: Fatḥ al-Fattāḥ fī sharḥ al-Īḍāḥ
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-idah-fi-manasik-al-hajj
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/168
      for:
        - name
        - author
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alam-al-mufrad
  name:
    ar: العلم المفرد في فضل الحجر الأسود
    en: al-Alam al-Mufrad fi Fadl al-Hajar al-Aswad
    translit: al-ʻAlam al-mufrad fī faḍl al-Ḥajar al-Aswad
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1161
      for:
        - name
        - author
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled
