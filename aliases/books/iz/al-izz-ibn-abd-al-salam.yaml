- id: qawaid-al-ahkam-fi-masalih-al-anam
  name:
    ar: قواعد الأحكام في مصالح الأنام
    en: Qawa'id al-Ahkam fi Masalih al-Anam
    translit: Qawāʻid al-aḥkām fī maṣāliḥ al-anām
  genres:
    - legal-maxims
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - قواعد الأحكام
    popular-name:
      - القواعد الكبرى
    english-gloss:
      - The Rules of Law concerning the Interests of Mankind
  editions:
    - shamela: 8608
      editor: طه عبد الرؤوف سعد
      publisher: مكتبة الكليات الأزهرية
      place: القاهرة
      volumes: 2
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.QawacidAhkam
  sources:
    - work: kashf
      at: 2/1359
      for:
        - author
    - work: hadiyya
      at: 1/580
      for:
        - author
    - work: kahhala
      at: 5/249
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-fi-ikhtisar-al-maqasid
  name:
    ar: الفوائد في اختصار المقاصد
    en: al-Fawa'id fi Ikhtisar al-Maqasid
  role: abridger
  genres:
    - legal-maxims
  prominence: 2
  aliases:
    popular-name:
      - القواعد الصغرى
  editions:
    - shamela: 6291
      editor: إياد خالد الطباع
      publisher: دار الفكر المعاصر
      year: 1416
  relations:
    abridgement-of:
      - qawaid-al-ahkam-fi-masalih-al-anam
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.FawaidFiIkhtisarMaqasid
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-izz-ibn-abd-al-salam
  name:
    ar: تفسير العز بن عبد السلام
    en: Tafsir al-Izz ibn Abd al-Salam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 5638
      editor: عبد الله بن إبراهيم الوهبي
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1996
      volumes: 3
  relations:
    abridgement-of:
      - al-nukat-wa-al-uyun
  sources:
    - work: kashf
      at: 1/438
      for:
        - author
    - work: kahhala
      at: 5/249
      for:
        - author
  review:
    status: model-labelled

- id: bidayat-al-sul
  name:
    ar: بداية السول في تفضيل الرسول
    en: Bidayat al-Sul
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - بداية السول
    popular-name:
      - منية السول في تفضيل الرسول
  editions:
    - shamela: 348
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1406
    - shamela: 30051
      editor: صلاح الدين المنجد
      publisher: دار الكتاب الجديد
      place: بيروت
      year: 1401/1981
      volumes: 1
      canonical: true
      reason: The other row is too short to hold the whole text.
  sources:
    - work: idah
      at: 1/167
      for:
        - name
        - author
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imam-fi-bayan-adillat-al-ahkam
  name:
    ar: الإمام في بيان أدلة الأحكام
    en: al-Imam fi Bayan Adillat al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6278
      editor: رضوان مختار بن غربية
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.ImamFiBayan
  sources:
    - work: kashf
      at: 1/166
      for:
        - author
    - work: hadiyya
      at: 1/580
      for:
        - author
  review:
    status: model-labelled

- id: al-ghaya-fi-ikhtisar-al-nihaya
  name:
    ar: الغاية في اختصار النهاية
    en: al-Ghaya fi Ikhtisar al-Nihaya
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 127703
      editor: إياد خالد الطباع
      publisher: دار النوادر
      place: بيروت
      year: 1437/2016
      volumes: 8
  relations:
    abridgement-of:
      - nihayat-al-matlab
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.GhayaFiIkhtisarNihaya
  sources:
    - work: kashf
      at: 2/1985
      for:
        - name
        - author
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
    - work: kahhala
      at: 5/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqasid-al-riaya-li-huquq-allah
  name:
    ar: مقاصد الرعاية لحقوق الله
    en: Maqasid al-Ri'aya li-Huquq Allah
  genres:
    - piety
    - sufism
  prominence: 2
  editions:
    - shamela: 6875
      editor: إياد خالد الطباع
      publisher: دار الفكر
      place: دمشق
      year: 1416/1995
  relations:
    abridgement-of:
      - al-riaya-li-huquq-allah
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.MaqasidRicaya
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - author
  review:
    status: model-labelled

- id: al-ishara-ila-al-ijaz
  name:
    ar: الإشارة إلى الإيجاز في بعض أنواع المجاز
    en: al-Ishara ila al-Ijaz fi Ba'd Anwa al-Majaz
    translit: al-Ishārah ilá al-ījāz fī baʻḍ anwāʻ al-majāz
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - author
      says:
        name: الإشارة والايجاز في بعض أنواع المجاز في القرآن
    - work: idah
      at: 1/84
      for:
        - name
        - author
    - work: kahhala
      at: 5/249
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: targhib-ahl-al-islam
  name:
    ar: ترغيب أهل الإسلام في سكنى الشام
    en: Targhib Ahl al-Islam fi Sukna al-Sham
    translit: Targhīb ahl al-Islām fī sukná al-Shām
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/399
      for:
        - name
        - author
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-jihad-wa-fadailuhu
  name:
    ar: أحكام الجهاد وفضائله
    en: Ahkam al-Jihad wa-Fada'iluhu
    translit: Aḥkām al-jihād wa-faḍāʼiluhu
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0660SultanCulamaCizzDinDimashqi.AhkamJihad
  sources:
    - work: openiti
      at: 0660SultanCulamaCizzDinDimashqi.AhkamJihad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-ahwal-al-nas-yawm-al-qiyama
  name:
    ar: بيان أحوال الناس يوم القيامة
    en: Bayan Ahwal al-Nas Yawm al-Qiyama
    translit: Bayān aḥwāl al-nās yawm al-qiyāmah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/260
      for:
        - name
        - author
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shajarat-al-maarif
  name:
    ar: شجرة المعارف
    en: Shajarat al-Ma'arif
    translit: Shajarat al-maʻārif
  genres:
    - piety
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1027
      for:
        - name
        - author
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-misriyya-al-izz-ibn-abd-al-salam
  name:
    ar: الفتاوى المصرية للعز بن عبد السلام
    en: al-Fatawa al-Misriyya li-l-Izz ibn Abd al-Salam
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-islam-wa-l-iman-al-izz-ibn-abd-al-salam
  name:
    ar: الفرق بين الإسلام والإيمان للعز بن عبد السلام
    en: al-Farq bayna al-Islam wa-l-Iman li-l-Izz ibn Abd al-Salam
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mulhat-al-itiqad
  name:
    ar: ملحة الاعتقاد
    en: Mulhat al-I'tiqad
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1817
      for:
        - name
        - author
  review:
    status: model-labelled
