- id: al-furuq-al-lughawiyya
  name:
    ar: الفروق اللغوية
    en: al-Furuq al-Lughawiyya
    translit: al-Furūq al-lughawīyah
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - الفروق في اللغة
  editions:
    - shamela: 10414
      editor: محمد إبراهيم سليم
      publisher: دار العلم والثقافة
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0395AbuHilalCaskari.FuruqLughawiyya
  sources:
    - work: openiti
      at: 0395AbuHilalCaskari.FuruqLughawiyya
      for:
        - author
    - work: shamela
      at: "10414"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sinaatayn
  name:
    ar: كتاب الصناعتين
    en: Kitab al-Sina'atayn
    translit: Kitāb al-Ṣināʻatayn
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - الصناعتين الكتابة والشعر
    english-gloss:
      - The Book of the Two Arts
      - The Book of the Two Crafts
  editions:
    - shamela: 23787
      editor: علي محمد البجاوي ومحمد أبو الفضل إبراهيم
      publisher: المكتبة العصرية
      place: بيروت
  ids:
    openiti: 0395AbuHilalCaskari.Sinacatayn
  sources:
    - work: kahhala
      at: 3/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamharat-al-amthal
  name:
    ar: جمهرة الأمثال
    en: Jamharat al-Amthal
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6897
      publisher: دار الفكر
      place: بيروت
      volumes: 2
  sources:
    - work: kashf
      at: 1/606
      for:
        - name
        - author
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
    - work: kahhala
      at: 3/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-maani
  name:
    ar: ديوان المعاني
    en: Diwan al-Ma'ani
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6909
      publisher: دار الجيل
      place: بيروت
  ids:
    openiti: 0395AbuHilalCaskari.DiwanMacani
  sources:
    - work: openiti
      at: 0395AbuHilalCaskari.DiwanMacani
      for:
        - author
  review:
    status: model-labelled

- id: al-awail-al-askari
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - literature
    - history
  prominence: 2
  editions:
    - shamela: 10529
      publisher: دار البشير
      place: طنطا
      year: 1408
      volumes: 1
  ids:
    openiti: 0395AbuHilalCaskari.Awail
  sources:
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talkhis-fi-marifat-asma-al-ashya
  name:
    ar: التلخيص في معرفة أسماء الأشياء
    en: al-Talkhis fi Ma'rifat Asma al-Ashya
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 37471
      publisher: دار طلاس
      place: دمشق
      year: 1996 CE
      volumes: 1
  ids:
    openiti: 0395AbuHilalCaskari.Talkhis
  sources:
    - work: openiti
      at: 0395AbuHilalCaskari.Talkhis
      for:
        - author
    - work: shamela
      at: "37471"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hathth-ala-talab-al-ilm
  name:
    ar: الحث على طلب العلم والاجتهاد في جمعه
    en: al-Hathth ala Talab al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6861
      editor: مروان قباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1406/1986
  sources:
    - work: shamela
      at: "6861"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wujuh-wa-al-nazair
  name:
    ar: الوجوه والنظائر
    en: al-Wujuh wa-l-Naza'ir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 37586
      editor: محمد عثمان
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1428/2007
  ids:
    openiti: 0395AbuHilalCaskari.WujuhWaNazair
  sources:
    - work: openiti
      at: 0395AbuHilalCaskari.WujuhWaNazair
      for:
        - author
    - work: shamela
      at: "37586"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-massa-fima-lam-yudbat-min-al-hamasa
  name:
    ar: الرسالة الماسة فيما لم يضبط من الحماسة
    en: al-Risala al-Massa fima Lam Yudbat min al-Hamasa
    translit: al-Risālah al-māssah fīmā lam yuḍbaṭ min al-Ḥamāsah
  genres:
    - philology
  prominence: 2
  sources:
    - work: tdv
      at: askeri-ebu-hilal
      for:
        - name
        - author
    - work: fihrist
      at: work_4798
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujam-fi-baqiyyat-al-ashya
  name:
    ar: المعجم في بقية الأشياء
    en: al-Mu'jam fi Baqiyyat al-Ashya
    translit: al-Muʻjam fī baqīyat al-ashyāʼ
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: askeri-ebu-hilal
      for:
        - name
        - author
    - work: fihrist
      at: work_4799
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-ihtakama-bihi-al-khulafa
  name:
    ar: ما احتكم به الخلفاء إلى القضاة
    en: Ma Ihtakama Bihi al-Khulafa ila al-Qudat
    translit: Mā iḥtakama bihi al-khulafāʼ ilá al-quḍāh
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: askeri-ebu-hilal
      for:
        - name
        - author
    - work: fihrist
      at: work_4795
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dirham-wa-l-dinar-abu-hilal-al-askari
  name:
    ar: الدرهم والدينار لأبي هلال العسكري
    en: al-Dirham wa-l-Dinar li-Abi Hilal al-Askari
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
    - work: kashf
      at: 2/1417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lahn-al-khassa-abu-hilal-al-askari
  name:
    ar: لحن الخاصة لأبي هلال العسكري
    en: Lahn al-Khassa li-Abi Hilal al-Askari
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
    - work: kashf
      at: 2/1548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-adab
  name:
    ar: معاني الأدب
    en: Ma'ani al-Adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/240
      for:
        - name
        - author
    - work: hadiyya
      at: 1/273
      for:
        - author
      says:
        name: كتاب المعاني
  review:
    status: model-labelled
