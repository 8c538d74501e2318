- id: tawdih-al-mushtabih
  name:
    ar: توضيح المشتبه
    en: Tawdih al-Mushtabih
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5812
      editor: محمد نعيم العرقسوسي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1993 CE
      volumes: 10
  ids:
    openiti: 0842IbnNasirDinDimashqi.TawdihMushtabih
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: kahhala
      at: 10/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-al-wafir
  name:
    ar: الرد الوافر
    en: al-Radd al-Wafir
  genres:
    - biography
    - creed
  prominence: 2
  editions:
    - shamela: 6660
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1393
  ids:
    openiti: 0842IbnNasirDinDimashqi.RaddWafir
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-sitta-fi-maan-sitta
  name:
    ar: أحاديث ستة في معان ستة
    en: Ahadith Sitta fi Ma'an Sitta
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9353
      editor: أبو عبد الله مشعل بن باني جبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.AhadithSitta
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-arbaun-al-mutabayina
  name:
    ar: الأحاديث الأربعون المتباينة الأسانيد والمتون
    en: al-Ahadith al-Arba'un al-Mutabayina
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30248
  ids:
    openiti: 0842IbnNasirDinDimashqi.AhadithArbacuna
  sources:
    - work: fihrist
      at: work_4511
      for:
        - author
    - work: openiti
      at: 0842IbnNasirDinDimashqi.AhadithArbacuna
      for:
        - author
    - work: shamela
      at: "30248"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imla-al-anfas-fi-tarjamat-asas
  name:
    ar: الإملاء الأنفس في ترجمة عسعس
    en: al-Imla al-Anfas fi Tarjamat As'as
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9652
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.ImlaAnfus
  sources:
    - work: idah
      at: 1/126
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - author
  review:
    status: model-labelled

- id: tanwir-al-fikra
  name:
    ar: تنوير الفكرة بحديث بهز بن حكيم
    en: Tanwir al-Fikra
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9393
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.TanwirFikra
  sources:
    - work: idah
      at: 1/334
      for:
        - author
    - work: hadiyya
      at: 2/193
      for:
        - author
  review:
    status: model-labelled

- id: khatm-kitab-al-shifa
  name:
    ar: ختم كتاب الشفا
    en: Khatm Kitab al-Shifa
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 27088
      editor: عبد اللطيف بن محمد الجيلاني
      publisher: دار البشائر الإسلامية
      year: 1426/2005
  relations:
    study-of:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - author
  review:
    status: model-labelled

- id: salwat-al-kaib-bi-wafat-al-habib
  name:
    ar: سلوة الكئيب بوفاة الحبيب
    en: Salwat al-Ka'ib bi-Wafat al-Habib
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6594
      editor: صالح يوسف معتوق وهاشم صالح مناع
      publisher: دار البحوث للدراسات الإسلامية
  ids:
    openiti: 0842IbnNasirDinDimashqi.SalwatKaib
  sources:
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
    - work: openiti
      at: 0842IbnNasirDinDimashqi.SalwatKaib
      for:
        - author
    - work: shamela
      at: "6594"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arf-al-anbar-fi-wasf-al-minbar
  name:
    ar: عرف العنبر في وصف المنبر
    en: Arf al-Anbar fi Wasf al-Minbar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9539
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.CarfCanbar
  sources:
    - work: idah
      at: 2/99
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-fi-hadith-jabir
  name:
    ar: مجلس في حديث جابر
    en: Majlis fi Hadith Jabir
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9605
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.MajlisFiHadithJabir
  sources:
    - work: openiti
      at: 0842IbnNasirDinDimashqi.MajlisFiHadithJabir
      for:
        - author
    - work: shamela
      at: "9605"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-athar
  name:
    ar: جامع الآثار في مولد النبي المختار
    en: Jami al-Athar fi Mawlid al-Nabi al-Mukhtar
    translit: Jāmiʻ al-āthār fī mawlid al-Nabī al-mukhtār
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/533
      for:
        - author
      says:
        name: جامع الآثار في مولد المختار
    - work: hadiyya
      at: 2/193
      for:
        - author
      says:
        name: جامع الآثار في مولد المختار
    - work: kahhala
      at: 10/236
      for:
        - author
      says:
        name: جامع الآثار في مولد المختار
    - work: fihrist
      at: work_637
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bard-al-akbad-inda-faqd-al-awlad
  name:
    ar: برد الأكباد عند فقد الأولاد
    en: Bard al-Akbad inda Faqd al-Awlad
    translit: Bard al-akbād ʻinda faqd al-awlād
  genres:
    - piety
  prominence: 2
  sources:
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - author
    - work: fihrist
      at: work_4515
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asanid-al-kutub-al-sitta-li-ibn-nasir-al-din-al-dimashqi
  name:
    ar: أسانيد الكتب الستة لابن ناصر الدين الدمشقي
    en: Asanid al-Kutub al-Sitta li-Ibn Nasir al-Din al-Dimashqi
  genres:
    - bibliography
  prominence: 2
  ids:
    openiti: 0842IbnNasirDinDimashqi.AsanidKutubSitta
  sources:
    - work: tdv
      at: ibn-nasiruddin
      for:
        - name
        - author
    - work: openiti
      at: 0842IbnNasirDinDimashqi.AsanidKutubSitta
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lafz-al-mukarram
  name:
    ar: اللفظ المكرم بفضل عاشوراء المحرم
    en: al-Lafz al-Mukarram bi-Fadl Ashura al-Muharram
    translit: al-Lafẓ al-mukarram bi-faḍl ʻĀshūrāʼ al-Muḥarram
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0842IbnNasirDinDimashqi.LafzMukarram
  sources:
    - work: tdv
      at: ibn-nasiruddin
      for:
        - name
        - author
    - work: openiti
      at: 0842IbnNasirDinDimashqi.LafzMukarram
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badiat-al-bayan
  name:
    ar: بديعة البيان عن موت الأعيان
    en: Badi'at al-Bayan an Mawt al-A'yan
    translit: Badīʻat al-bayān ʻan mawt al-aʻyān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: idah
      at: 1/173
      for:
        - name
        - author
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibyan-li-badiat-al-bayan
  name:
    ar: التبيان لبديعة البيان
    en: al-Tibyan li-Badi'at al-Bayan
    translit: al-Tibyān li-Badīʻat al-bayān
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - التبيان في شرح بديعة البيان
  relations:
    commentary-on:
      - badiat-al-bayan
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: kahhala
      at: 9/112
      for:
        - name
        - author
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sami
  name:
    ar: إتحاف السامع بافتتاح الجامع
    en: Ithaf al-Sami bi-Iftitah al-Jami
    translit: Itḥāf al-sāmiʻ bi-iftitāḥ al-Jāmiʻ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/6
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: tdv
      at: ibn-nasiruddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ray-al-far
  name:
    ar: ريع الفرع في شرح حديث أم زرع
    en: Ray al-Far fi Sharh Hadith Umm Zar
    translit: Rayʻ al-farʻ fī sharḥ ḥadīth Umm Zarʻ
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
    - work: tdv
      at: ibn-nasiruddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-sama-al-hajjar
  name:
    ar: الانتصار لسماع الحجار
    en: al-Intisar li-Sama al-Hajjar
    translit: al-Intiṣār li-samāʻ al-Ḥajjār
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: idah
      at: 1/130
      for:
        - name
        - author
    - work: tdv
      at: ibn-nasiruddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-ma-waqaa
  name:
    ar: الإعلام بما وقع في مشتبه الذهبي من الأوهام
    en: al-I'lam bi-ma Waqa'a fi Mushtabih al-Dhahabi min al-Awham
    translit: al-Iʻlām bi-mā waqaʻa fī Mushtabih al-Dhahabī min al-awhām
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/112
      for:
        - name
        - author
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siraj-al-wahhaj
  name:
    ar: السراج الوهاج في ازدواج المعراج
    en: al-Siraj al-Wahhaj fi Izdiwaj al-Mi'raj
    translit: al-Sirāj al-wahhāj fī izdiwāj al-miʻrāj
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/984
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: kahhala
      at: 10/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-durar
  name:
    ar: عقود الدرر في علوم الأثر
    en: Uqud al-Durar fi Ulum al-Athar
    translit: ʻUqūd al-durar fī ʻulūm al-athar
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: fihrist
      at: work_11460
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarjih-li-hadith-salat-al-tasbih
  name:
    ar: الترجيح لحديث صلاة التسبيح
    en: al-Tarjih li-Hadith Salat al-Tasbih
    translit: al-Tarjīḥ li-ḥadīth ṣalāt al-tasbīḥ
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: tdv
      at: ibn-nasiruddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-salik
  name:
    ar: إتحاف السالك برواة الموطأ عن مالك
    en: Ithaf al-Salik bi-Ruwat al-Muwatta an Malik
    translit: Itḥāf al-sālik bi-ruwāt al-Muwaṭṭaʼ ʻan Mālik
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: idah
      at: 1/19
      for:
        - name
        - author
    - work: kahhala
      at: 10/236
      for:
        - name
        - author
  review:
    status: model-labelled
