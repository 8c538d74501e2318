- id: alfiyyat-ibn-malik
  name:
    ar: ألفية ابن مالك
    en: Alfiyyat Ibn Malik
    translit: Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 5
  aliases:
    short-title:
      - الألفية
    full-title:
      - الخلاصة في النحو
      - الخلاصة الألفية
    english-gloss:
      - The Thousand Verses of Ibn Malik
      - The Thousand-Liner
  translations:
    - language: fr
      title: Alfiyya, ou la quintessence de la grammaire arabe
  editions:
    - shamela: 356
      editor: عبد المحسن القاسم
      year: 1442/2021
      canonical: true
      reason: Collated against manuscripts, with their variants noted.
    - shamela: 8522
      publisher: دار التعاون
  ids:
    openiti: 0672IbnMalik.Alfiyya
  sources:
    - work: kashf
      at: 1/151
      for:
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - author
    - work: fihrist
      at: work_178
      for:
        - author
  review:
    status: model-labelled

- id: lamiyyat-al-afal
  name:
    ar: لامية الأفعال
    en: Lamiyyat al-Af'al
    translit: Lāmīyat al-afʻāl
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 344
      editor: عبد المحسن بن محمد القاسم
      year: 1442/2021
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-fawaid
  name:
    ar: تسهيل الفوائد وتكميل المقاصد
    en: Tashil al-Fawa'id
    translit: Tashīl al-fawāʼid wa-takmīl al-maqāṣid
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - تسهيل الفوائد
      - التسهيل
  editions:
    - shamela: 13247
      editor: محمد كامل بركات
      publisher: دار الكاتب العربي
      place: القاهرة
      year: 1387/1967
  ids:
    openiti: 0672IbnMalik.TashilFawaid
  sources:
    - work: kashf
      at: 1/405
      for:
        - name
        - author
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-tashil-ibn-malik
  name:
    ar: شرح التسهيل
    en: Sharh al-Tashil
    translit: Sharḥ al-Tashīl
  genres:
    - grammar
  prominence: 3
  aliases:
    full-title:
      - شرح تسهيل الفوائد
  editions:
    - shamela: 13257
      editor: عبد الرحمن السيد ومحمد بدوي المختون
      publisher: دار هجر
      year: 1410/1990
      volumes: 4
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0672IbnMalik.SharhTashilFawaid
  sources:
    - work: shamela
      at: "13257"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-kafiya-al-shafiya
  name:
    ar: شرح الكافية الشافية
    en: Sharh al-Kafiya al-Shafiya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 12024
      editor: عبد المنعم أحمد هريدي
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1402/1982
      volumes: 5
  relations:
    commentary-on:
      - al-kafiya-al-shafiya-li-ibn-malik
  ids:
    openiti: 0672IbnMalik.SharhKafiya
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - author
  review:
    status: model-labelled

- id: shawahid-al-tawdih
  name:
    ar: شواهد التوضيح والتصحيح لمشكلات الجامع الصحيح
    en: Shawahid al-Tawdih
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شواهد التوضيح
  editions:
    - shamela: 98123
      editor: طه محسن
      publisher: مكتبة ابن تيمية
      year: 1405
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0672IbnMalik.ShawahidTawdih
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - author
  review:
    status: model-labelled

- id: ikmal-al-ilam-bi-tathlith-al-kalam
  name:
    ar: إكمال الإعلام بتثليث الكلام
    en: Ikmal al-I'lam bi-Tathlith al-Kalam
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7047
      editor: سعد بن حمدان الغامدي
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1404/1984
  sources:
    - work: kashf
      at: 1/144
      for:
        - author
    - work: hadiyya
      at: 2/130
      for:
        - author
    - work: kahhala
      at: 10/234
      for:
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - author
  review:
    status: model-labelled

- id: ijaz-al-tarif-fi-ilm-al-tasrif
  name:
    ar: إيجاز التعريف في علم التصريف
    en: Ijaz al-Ta'rif fi Ilm al-Tasrif
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 10915
      editor: محمد المهدي عبد الحي عمار سالم
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  ids:
    openiti: 0672IbnMalik.IjazTacrif
  sources:
    - work: kashf
      at: 1/205
      for:
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - author
  review:
    status: model-labelled

- id: al-alfaz-al-mukhtalifa-fi-al-maani-al-mutalifa
  name:
    ar: الألفاظ المختلفة في المعاني المؤتلفة
    en: al-Alfaz al-Mukhtalifa fi al-Ma'ani al-Mu'talifa
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7049
  ids:
    openiti: 0672IbnMalik.AlfazMukhtalifa
  sources:
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itimad-fi-nazair-al-za-wa-al-dad
  name:
    ar: الاعتماد في نظائر الظاء والضاد
    en: al-I'timad fi Naza'ir al-Za wa-l-Dad
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 5368
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-maani-abniyat-al-asma
  name:
    ar: ذكر معاني أبنية الأسماء الموجودة في المفصل
    en: Dhikr Ma'ani Abniyat al-Asma
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 29575
  relations:
    study-of:
      - al-mufassal
  ids:
    openiti: 0672IbnMalik.MacaniAbniyatAsma
  sources:
    - work: openiti
      at: 0672IbnMalik.MacaniAbniyatAsma
      for:
        - author
  review:
    status: model-labelled

- id: masala-min-kalam-al-imam-ibn-malik-fi-al-ishtiqaq
  name:
    ar: مسألة من كلام الإمام ابن مالك في الاشتقاق
    en: Mas'ala min Kalam al-Imam Ibn Malik fi al-Ishtiqaq
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - من ذخائر ابن مالك في اللغة
  editions:
    - shamela: 3654
      editor: محمد المهدي عبد الحي عمار
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1418-1419/1998-1999
  ids:
    openiti: 0672IbnMalik.ZakhairFiLugha
  sources:
    - work: shamela
      at: "3654"
      for:
        - author
  review:
    status: model-labelled

- id: al-kafiya-al-shafiya-li-ibn-malik
  name:
    ar: الكافية الشافية لابن مالك
    en: al-Kafiya al-Shafiya li-Ibn Malik
    translit: al-Kāfiyah al-shāfiyah li-Ibn Mālik
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1369
      for:
        - name
        - author
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - name
        - author
    - work: tdv
      at: ibn-malik-et-tai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mawdud-fi-al-maqsur-wa-al-mamdud
  name:
    ar: تحفة المودود في المقصور والممدود
    en: Tuhfat al-Mawdud fi al-Maqsur wa-l-Mamdud
    translit: Tuḥfat al-mawdūd fī al-maqṣūr wa-al-mamdūd
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: idah
      at: 1/260
      for:
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabk-al-manzum-wa-fakk-al-makhtum
  name:
    ar: سبك المنظوم وفك المختوم
    en: Sabk al-Manzum wa-Fakk al-Makhtum
    translit: Sabk al-manẓūm wa-fakk al-makhtūm
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/978
      for:
        - name
        - author
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hawz-al-maani
  name:
    ar: حوز المعاني في اختصار حرز الأماني
    en: Hawz al-Ma'ani fi Ikhtisar Hirz al-Amani
    translit: Ḥawz al-maʻānī fī ikhtiṣār Ḥirz al-amānī
  genres:
    - recitation
  prominence: 2
  relations:
    abridgement-of:
      - al-shatibiyya
  sources:
    - work: kashf
      at: 1/694
      for:
        - name
        - author
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: kahhala
      at: 10/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itidad-fi-al-farq-bayna-al-za-wa-al-dad
  name:
    ar: الاعتضاد في الفرق بين الظاء والضاد
    en: al-I'tidad fi al-Farq bayna al-Za wa-l-Dad
    translit: al-Iʻtiḍād fī al-farq bayna al-ẓāʼ wa-al-ḍād
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-hafiz-wa-uddat-al-lafiz
  name:
    ar: عمدة الحافظ وعدة اللافظ
    en: Umdat al-Hafiz wa-Uddat al-Lafiz
    translit: ʻUmdat al-ḥāfiẓ wa-ʻuddat al-lāfiẓ
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1166
      for:
        - name
        - author
    - work: zirikli
      at: ابن مالك
      for:
        - author
  review:
    status: model-labelled

- id: daruri-al-tasrif
  name:
    ar: ضروري التصريف
    en: Daruri al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1087
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-fi-al-nahw-ibn-malik
  name:
    ar: الفوائد في النحو لابن مالك
    en: al-Fawa'id fi al-Nahw li-Ibn Malik
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-asadiyya
  name:
    ar: المقدمة الأسدية
    en: al-Muqaddima al-Asadiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1798
      for:
        - name
        - author
  review:
    status: model-labelled
