- id: tarikh-baghdad
  name:
    ar: تاريخ بغداد
    en: Tarikh Baghdad
    translit: Tārīkh Baghdād
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    full-title:
      - تاريخ مدينة السلام
    english-gloss:
      - History of Baghdad
  editions:
    - shamela: 736
      editor: بشار عواد معروف
      canonical: true
      reason: A critical edition.
    - shamela: 23764
      publisher: العلمية
  ids:
    openiti: 0463KhatibBaghdadi.TarikhBaghdad
  review:
    status: model-labelled

- id: al-kifaya-fi-ilm-al-riwaya
  name:
    ar: الكفاية في علم الرواية
    en: al-Kifaya fi Ilm al-Riwaya
    translit: al-Kifāyah fī ʻilm al-riwāyah
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الكفاية
  editions:
    - shamela: 13055
  ids:
    openiti: 0463KhatibBaghdadi.KifayaFiCilmRiwaya
  review:
    status: model-labelled

- id: al-jami-li-akhlaq-al-rawi
  name:
    ar: الجامع لأخلاق الراوي وآداب السامع
    en: al-Jami li-Akhlaq al-Rawi
    translit: al-Jāmiʻ li-akhlāq al-rāwī wa-ādāb al-sāmiʻ
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الجامع لأخلاق الراوي
  editions:
    - shamela: 13012
      editor: محمود الطحان
      publisher: مكتبة المعارف
  ids:
    openiti: 0463KhatibBaghdadi.JamicLiAkhlaqRawiWaAdabSamic
  review:
    status: model-labelled

- id: al-faqih-wa-al-mutafaqqih
  name:
    ar: الفقيه والمتفقه
    en: al-Faqih wa al-Mutafaqqih
    translit: al-Faqīh wa-al-mutafaqqih
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 13048
      publisher: دار ابن الجوزي
  ids:
    openiti: 0463KhatibBaghdadi.FaqihWaMutafaqqih
  review:
    status: model-labelled

- id: sharaf-ashab-al-hadith
  name:
    ar: شرف أصحاب الحديث
    en: Sharaf Ashab al-Hadith
    translit: Sharaf aṣḥāb al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Nobility of the People of Hadith
      - The Eminence of the Hadith Adherents
  editions:
    - shamela: 13125
      editor: محمد سعيد خطي اوغلي
      publisher: دار إحياء السنة النبوية
  ids:
    openiti: 0463KhatibBaghdadi.SharafAshabHadith
  review:
    status: model-labelled

- id: iqtida-al-ilm-al-amal
  name:
    ar: اقتضاء العلم العمل
    en: Iqtida al-Ilm al-Amal
    translit: Iqtiḍāʼ al-ʻilm al-ʻamal
  genres:
    - piety
  prominence: 3
  primary_hadith: true
  aliases:
    english-title:
      - Knowledge Mandates Action
  editions:
    - shamela: 12985
  ids:
    openiti: 0463KhatibBaghdadi.IqtidaCilmCamal
  review:
    status: model-labelled

- id: taqyid-al-ilm
  name:
    ar: تقييد العلم
    en: Taqyid al-Ilm
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 13089
  ids:
    openiti: 0463KhatibBaghdadi.TaqyidCilm
  review:
    status: model-labelled

- id: al-rihla-fi-talab-al-hadith
  name:
    ar: الرحلة في طلب الحديث
    en: al-Rihla fi Talab al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Travelling in Search of Hadith
  editions:
    - shamela: 13020
      editor: نور الدين عتر
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 1454
      editor: أبو أويس
  review:
    status: model-labelled

- id: al-bukhala-al-khatib
  name:
    ar: البخلاء
    en: al-Bukhala
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 21475
  ids:
    openiti: 0463KhatibBaghdadi.Bukhala
  review:
    status: model-labelled

- id: al-asma-al-mubhama-fi-al-anba-al-muhkama
  name:
    ar: الأسماء المبهمة في الأنباء المحكمة
    en: al-Asma al-Mubhama fi al-Anba al-Muhkama
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الأسماء المبهمة
  editions:
    - shamela: 5815
      editor: عز الدين علي السيد
      publisher: مكتبة الخانجي
  ids:
    openiti: 0463KhatibBaghdadi.AsmaMubhama
  review:
    status: model-labelled

- id: al-amali-bi-jami-dimashq
  name:
    ar: الأمالي بجامع دمشق
    en: al-Amali bi-Jami Dimashq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30025
  review:
    status: model-labelled

- id: al-ihtijaj-bi-al-shafii
  name:
    ar: الاحتجاج بالشافعي
    en: al-Ihtijaj bi-l-Shafi'i
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    full-title:
      - مسألة الاحتجاج بالشافعي
  editions:
    - shamela: 6353
      editor: خليل إبراهيم ملا خاطر
      publisher: المكتبة الأثرية
  ids:
    openiti: 0463KhatibBaghdadi.IhtijajBiShafici
  review:
    status: model-labelled

- id: al-tatfil-wa-hikayat-al-tufayliyyin
  name:
    ar: التطفيل وحكايات الطفيليين
    en: al-Tatfil wa-Hikayat al-Tufayliyyin
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - التطفيل
    english-title:
      - Selections from the Art of Party-Crashing in Medieval Iraq
  editions:
    - shamela: 5428
      publisher: دار ابن حزم
  ids:
    openiti: 0463KhatibBaghdadi.Tatfil
  review:
    status: model-labelled

- id: al-zuhd-wa-al-raqaiq-al-khatib-al-baghdadi
  name:
    ar: الزهد والرقائق
    en: al-Zuhd wa-l-Raqa'iq
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - المنتخب من كتاب الزهد والرقائق
  editions:
    - shamela: 22551
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  review:
    status: model-labelled

- id: al-sabiq-wa-al-lahiq
  name:
    ar: السابق واللاحق في تباعد ما بين وفاة راويين عن شيخ واحد
    en: al-Sabiq wa-l-Lahiq
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - السابق واللاحق
  editions:
    - shamela: 7640
      editor: محمد بن مطر الزهراني
      publisher: دار الصميعي
  ids:
    openiti: 0463KhatibBaghdadi.SabiqWaLahiq
  review:
    status: model-labelled

- id: al-fasl-li-al-wasl-al-mudraj-fi-al-naql
  name:
    ar: الفصل للوصل المدرج في النقل
    en: al-Fasl li-l-Wasl al-Mudraj fi al-Naql
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الفصل للوصل
  editions:
    - shamela: 10842
      editor: محمد بن مطر الزهراني
      publisher: دار الهجرة
  ids:
    openiti: 0463KhatibBaghdadi.FaslLiWaslMudrajFiNaql
  review:
    status: model-labelled

- id: al-qawl-fi-ilm-al-nujum
  name:
    ar: القول في علم النجوم
    en: al-Qawl fi Ilm al-Nujum
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21491
      publisher: دار أطلس
  ids:
    openiti: 0463KhatibBaghdadi.QawlFiCilmNujum
  review:
    status: model-labelled

- id: al-mutanif-takmilat-al-mutalif-wa-al-mukhtalif
  name:
    ar: المؤتنف تكملة المؤتلف والمختلف
    en: al-Mu'tanif Takmilat al-Mu'talif wa-l-Mukhtalif
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1603
  relations:
    continuation-of:
      - al-mutalif-wa-al-mukhtalif-al-daraqutni
  review:
    status: model-labelled

- id: al-muttafiq-wa-al-muftariq
  name:
    ar: المتفق والمفترق
    en: al-Muttafiq wa-l-Muftariq
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9076
      editor: محمد صادق آيدن الحامدي
      publisher: دار القادري
  ids:
    openiti: 0463KhatibBaghdadi.MuttafiqWaMuftariq
  review:
    status: model-labelled

- id: tali-talkhis-al-mutashabih
  name:
    ar: تالي تلخيص المتشابه
    en: Tali Talkhis al-Mutashabih
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6003
  relations:
    continuation-of:
      - talkhis-al-mutashabih-fi-al-rasm
  ids:
    openiti: 0463KhatibBaghdadi.TaliTalkhisMutashabih
  review:
    status: model-labelled

- id: talkhis-al-mutashabih-fi-al-rasm
  name:
    ar: تلخيص المتشابه في الرسم
    en: Talkhis al-Mutashabih fi al-Rasm
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - تلخيص المتشابه
  editions:
    - shamela: 21477
      editor: سكينة الشهابي
  ids:
    openiti: 0463KhatibBaghdadi.TalkhisMutashabih
  review:
    status: model-labelled

- id: hadith-ibn-umar-fi-tarai-al-hilal
  name:
    ar: حديث ابن عمر في ترائي الهلال
    en: Hadith Ibn Umar fi Tara'i al-Hilal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1932
      publisher: دار الضياء
  review:
    status: model-labelled

- id: hadith-al-sitta-min-al-tabiin
  name:
    ar: حديث الستة من التابعين
    en: Hadith al-Sitta min al-Tabi'in
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5673
  ids:
    openiti: 0463KhatibBaghdadi.HadithSittaMinTabicin
  review:
    status: model-labelled

- id: dhikr-al-jahr-bi-al-basmala-mukhtasaran
  name:
    ar: ذكر الجهر بالبسملة مختصرا
    en: Dhikr al-Jahr bi-l-Basmala Mukhtasaran
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29892
  ids:
    openiti: 0463KhatibBaghdadi.DhikrJahrBiBasmala
  review:
    status: model-labelled

- id: salat-al-tasbih
  name:
    ar: صلاة التسبيح
    en: Salat al-Tasbih
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26373
      publisher: الدار الأثرية
  review:
    status: model-labelled

- id: awali-malik-riwayat-al-khatib
  name:
    ar: عوالي مالك رواية الخطيب
    en: Awali Malik Riwayat al-Khatib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26750
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0463KhatibBaghdadi.CawaliMalik
  review:
    status: model-labelled

- id: ghunyat-al-multamis
  name:
    ar: غنية الملتمس إيضاح الملتبس
    en: Ghunyat al-Multamis
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5777
      editor: يحيى بن عبد الله البكري الشهري
      publisher: مكتبة الرشد
  ids:
    openiti: 0463KhatibBaghdadi.GhunyatMultamis
  review:
    status: model-labelled

- id: musalsal-al-idayn-al-khatib-al-baghdadi
  name:
    ar: مسلسل العيدين للكتاني وللخطيب البغدادي
    en: Musalsal al-Idayn
  co_authors:
    - abd-al-aziz-al-kattani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26776
      editor: مجدي فتحي السيد
      publisher: مكتبة الفؤاد
  review:
    status: model-labelled

- id: mudih-awham-al-jam-wa-al-tafriq
  name:
    ar: موضح أوهام الجمع والتفريق
    en: Mudih Awham al-Jam wa-l-Tafriq
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6025
      editor: عبد المعطي أمين قلعجي
      publisher: دار المعرفة
  ids:
    openiti: 0463KhatibBaghdadi.MuwaddihAwham
  review:
    status: model-labelled

- id: nasihat-ahl-al-hadith
  name:
    ar: نصيحة أهل الحديث
    en: Nasihat Ahl al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5646
      editor: عبد الكريم أحمد الوريكات
      publisher: مكتبة المنار
  ids:
    openiti: 0463KhatibBaghdadi.NasihatAhlHadith
  review:
    status: model-labelled
