- id: al-insaf-fi-masail-al-khilaf
  name:
    ar: الإنصاف في مسائل الخلاف
    en: al-Insaf fi Masa'il al-Khilaf
    translit: al-Inṣāf fī masāʼil al-khilāf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الإنصاف
    full-title:
      - الإنصاف في مسائل الخلاف بين النحويين البصريين والكوفيين
  translations:
    - language: de
      title: Die grammatischen Streitfragen der Basrer und Kufer
  editions:
    - shamela: 7362
      publisher: المكتبة العصرية
      year: 1424/2003
      volumes: 2
  ids:
    openiti: 0577AbuBarakatAnbari.InsafFiMasail
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrar-al-arabiyya
  name:
    ar: أسرار العربية
    en: Asrar al-Arabiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7502
      publisher: دار الأرقم بن أبي الأرقم
      year: 1420/1999
  ids:
    openiti: 0577AbuBarakatAnbari.AsrarCarabiyya
  sources:
    - work: kahhala
      at: 5/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-alibba
  name:
    ar: نزهة الألباء في طبقات الأدباء
    en: Nuzhat al-Alibba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - نزهة الألباء
  editions:
    - shamela: 3583
      editor: إبراهيم السامرائي
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1405/1985
  ids:
    openiti: 0577AbuBarakatAnbari.NuzhatAlibba
  sources:
    - work: kashf
      at: 2/1940
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: kahhala
      at: 5/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-fi-al-farq-bayna-al-mudhakkar-wa-al-muannath
  name:
    ar: البلغة في الفرق بين المذكر والمؤنث
    en: al-Bulgha fi al-Farq bayna al-Mudhakkar wa-l-Mu'annath
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 7002
      editor: رمضان عبد التواب
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1417/1996
  ids:
    openiti: 0577AbuBarakatAnbari.BulghaFiFarq
  sources:
    - work: hadiyya
      at: 1/519
      for:
        - author
  review:
    status: model-labelled

- id: zinat-al-fudala
  name:
    ar: زينة الفضلاء في الفرق بين الضاد والظاء
    en: Zinat al-Fudala fi al-Farq bayna al-Dad wa-l-Za
    translit: Zīnat al-fuḍalāʼ fī al-farq bayna al-ḍād wa-al-ẓāʼ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/972
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: tdv
      at: enbari-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dai-ila-al-islam
  name:
    ar: الداعي إلى الإسلام في أصول علم الكلام
    en: al-Da'i ila al-Islam fi Usul Ilm al-Kalam
    translit: al-Dāʻī ilá al-Islām fī uṣūl ʻilm al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/728
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: tdv
      at: enbari-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: luma-al-adilla
  name:
    ar: لمع الأدلة في أصول النحو
    en: Luma al-Adilla fi Usul al-Nahw
    translit: Lumaʻ al-adillah fī uṣūl al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/520
      for:
        - author
    - work: tdv
      at: enbari-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-hidaya-li-abi-al-barakat-al-anbari
  name:
    ar: بداية الهداية لأبي البركات الأنباري
    en: Bidayat al-Hidaya li-Abi al-Barakat al-Anbari
    translit: Bidāyat al-hidāyah li-Abī al-Barakāt al-Anbārī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/228
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-fi-al-qawafi
  name:
    ar: الموجز في القوافي
    en: al-Mujaz fi al-Qawafi
    translit: al-Mūjaz fī al-qawāfī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1899
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: fihrist
      at: work_7015
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-laih
  name:
    ar: النور اللائح في اعتقاد السلف الصالح
    en: al-Nur al-La'ih fi I'tiqad al-Salaf al-Salih
    translit: al-Nūr al-lāʼiḥ fī iʻtiqād al-salaf al-ṣāliḥ
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1983
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: kahhala
      at: 5/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-dhahib
  name:
    ar: هداية الذاهب في معرفة المذاهب
    en: Hidayat al-Dhahib fi Ma'rifat al-Madhahib
    translit: Hidāyat al-dhāhib fī maʻrifat al-madhāhib
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/2030
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - author
    - work: kahhala
      at: 5/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-arabiyya
  name:
    ar: ميزان العربية
    en: Mizan al-Arabiyya
    translit: Mīzān al-ʻArabīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1918
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-sanat-al-shir
  name:
    ar: اللمعة في صنعة الشعر
    en: al-Lum'a fi San'at al-Shi'r
    translit: al-Lumʻah fī ṣanʻat al-shiʻr
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1565
      for:
        - name
        - author
    - work: tdv
      at: enbari-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-fi-jadal-al-irab
  name:
    ar: الإغراب في جدل الإعراب
    en: al-Ighrab fi Jadal al-I'rab
    translit: al-Ighrāb fī jadal al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/519
      for:
        - author
    - work: tdv
      at: enbari-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-udaba
  name:
    ar: عمدة الأدباء في معرفة ما يكتب بالألف والياء
    en: Umdat al-Udaba fi Ma'rifat ma Yuktabu bi-l-Alif wa-l-Ya
    translit: ʻUmdat al-udabāʼ fī maʻrifat mā yuktabu bi-al-alif wa-al-yāʼ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1165
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-uqud
  name:
    ar: حلية العقود في الفرق بين المقصور والممدود
    en: Hilyat al-Uqud fi al-Farq bayna al-Maqsur wa-l-Mamdud
    translit: Ḥilyat al-ʻuqūd fī al-farq bayna al-maqṣūr wa-al-mamdūd
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/690
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutabar-fi-al-farq-bayna-al-wasf-wa-al-khabar
  name:
    ar: المعتبر في الفرق بين الوصف والخبر
    en: al-Mu'tabar fi al-Farq bayna al-Wasf wa-l-Khabar
    translit: al-Muʻtabar fī al-farq bayna al-waṣf wa-al-khabar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1731
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanqih-fi-maslak-al-tarjih
  name:
    ar: التنقيح في مسلك الترجيح
    en: al-Tanqih fi Maslak al-Tarjih
    translit: al-Tanqīḥ fī maslak al-tarjīḥ
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/500
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-marifat-al-usul-abu-al-barakat-al-anbari
  name:
    ar: الفصول في معرفة الأصول لأبي البركات الأنباري
    en: al-Fusul fi Ma'rifat al-Usul li-Abi al-Barakat al-Anbari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhara-fi-nasab-al-nabi-wa-ashabihi-al-ashara-abu-al-barakat-al-anbari
  name:
    ar: الجوهرة في نسب النبي وأصحابه العشرة لأبي البركات الأنباري
    en: al-Jawhara fi Nasab al-Nabi wa-Ashabihi al-Ashara li-Abi al-Barakat al-Anbari
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kashf
      at: 1/621
      for:
        - name
        - author
  review:
    status: model-labelled
