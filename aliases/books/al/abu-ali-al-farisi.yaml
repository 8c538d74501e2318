- id: al-hujja-li-al-qurra-al-saba
  name:
    ar: الحجة للقراء السبعة
    en: al-Hujja li-l-Qurra al-Sab'a
    translit: al-Ḥujjah lil-qurrāʼ al-sabʻah
  genres:
    - recitation
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الحجة
  editions:
    - shamela: 35101
      editor: بدر الدين قهوجي وبشير جويجابي
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1413/1993
      volumes: 7
  relations:
    commentary-on:
      - al-saba-fi-al-qiraat
  ids:
    openiti: 0377IbnAhmadFarisi.HujjaLiQurraSabca
  sources:
    - work: kashf
      at: 2/1448
      for:
        - author
  review:
    status: model-labelled

- id: al-idah-al-adudi
  name:
    ar: الإيضاح العضدي
    en: al-Idah al-Adudi
    translit: al-Īḍāḥ al-ʻAḍudī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الإيضاح
  editions:
    - shamela: 20961
      editor: حسن شاذلي فرهود
      year: 1389/1969
  ids:
    openiti: 0377IbnAhmadFarisi.IdahCadudi
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - author
    - work: kahhala
      at: 3/200
      for:
        - author
  review:
    status: model-labelled

- id: al-takmila-al-farisi
  name:
    ar: التكملة
    en: al-Takmila
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 1165
      editor: كاظم بحر المرجان
      publisher: عالم الكتب
      place: بيروت
      year: 1419/1999
  relations:
    continuation-of:
      - al-idah-al-adudi
  ids:
    openiti: 0377IbnAhmadFarisi.Takmila
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqa-ala-kitab-sibawayh
  name:
    ar: التعليقة على كتاب سيبويه
    en: al-Ta'liqa ala Kitab Sibawayh
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 13245
      editor: عوض بن حمد القوزي
      year: 1410/1990
      volumes: 6
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0377IbnAhmadFarisi.TacliqaCalaKitabSibawayhi
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-basriyyat
  name:
    ar: المسائل البصريات
    en: al-Masa'il al-Basriyyat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - البصريات
  editions:
    - shamela: 16775
      editor: محمد الشاطر أحمد محمد أحمد
      publisher: مطبعة المدني
      year: 1405/1985
      volumes: 2
  ids:
    openiti: 0377IbnAhmadFarisi.MasailBasriyyat
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - author
  review:
    status: model-labelled

- id: al-masail-al-halabiyyat
  name:
    ar: المسائل الحلبيات
    en: al-Masa'il al-Halabiyyat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الحلبيات
  editions:
    - shamela: 18265
      editor: حسن هنداوي
      publisher: دار القلم
      place: دمشق
      year: 1407/1987
  ids:
    openiti: 0377IbnAhmadFarisi.MasailHalabiyyat
  sources:
    - work: kashf
      at: 2/1667
      for:
        - name
        - author
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-askariyyat
  name:
    ar: المسائل العسكريات في النحو العربي
    en: al-Masa'il al-Askariyyat
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - العسكريات
  editions:
    - shamela: 18267
      editor: علي جابر المنصوري
      publisher: الدار العلمية الدولية
      place: عمّان
      year: 2002 CE
  ids:
    openiti: 0377IbnAhmadFarisi.MasailCaskariyyat
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-shir-abu-ali-al-farisi
  name:
    ar: كتاب الشعر
    en: Kitab al-Shi'r
  genres:
    - grammar
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شرح الأبيات المشكلة الإعراب
      - إيضاح الشعر
  editions:
    - shamela: 37492
      editor: محمود محمد الطناحي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1408/1988
      volumes: 1
  ids:
    openiti: 0377IbnAhmadFarisi.SharhAbyat
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - author
  review:
    status: model-labelled

- id: al-masail-al-shiraziyyat
  name:
    ar: المسائل الشيرازيات
    en: al-Masa'il al-Shiraziyyat
    translit: al-Masāʼil al-Shīrāzīyāt
  genres:
    - grammar
  prominence: 2
  ids:
    openiti: 0377IbnAhmadFarisi.MasailShiraziyyat
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
    - work: tdv
      at: ebu-ali-el-farisi
      for:
        - name
        - author
    - work: openiti
      at: 0377IbnAhmadFarisi.MasailShiraziyyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighfal-fima-aghfalahu-al-zajjaj
  name:
    ar: الإغفال فيما أغفله الزجاج من المعاني
    en: al-Ighfal fima Aghfalahu al-Zajjaj min al-Ma'ani
    translit: al-Ighfāl fīmā aghfalahu al-Zajjāj min al-maʻānī
  genres:
    - quranic-sciences
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
    - work: tdv
      at: ebu-ali-el-farisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baghdadiyyat-li-abi-ali-al-farisi
  name:
    ar: البغداديات لأبي علي الفارسي
    en: al-Baghdadiyyat li-Abi Ali al-Farisi
    translit: al-Baghdādīyāt li-Abī ʻAlī al-Fārisī
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - المسائل البغداديات
  ids:
    openiti: 0377IbnAhmadFarisi.Baghdadiyyat
  sources:
    - work: openiti
      at: 0377IbnAhmadFarisi.Baghdadiyyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-manthura-li-abi-ali-al-farisi
  name:
    ar: المسائل المنثورة لأبي علي الفارسي
    en: al-Masa'il al-Manthura li-Abi Ali al-Farisi
    translit: al-Masāʼil al-manthūrah li-Abī ʻAlī al-Fārisī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-abu-ali-al-farisi
  name:
    ar: المقصور والممدود لأبي علي الفارسي
    en: al-Maqsur wa-l-Mamdud li-Abi Ali al-Farisi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/200
      for:
        - name
        - author
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awamil-al-mia-abu-ali-al-farisi
  name:
    ar: العوامل المائة لأبي علي الفارسي
    en: al-Awamil al-Mi'a li-Abi Ali al-Farisi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 3/200
      for:
        - name
        - author
  review:
    status: model-labelled
