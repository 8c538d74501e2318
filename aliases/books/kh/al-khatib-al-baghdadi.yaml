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
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1422/2002
      volumes: 17
      canonical: true
      reason: A critical edition.
    - shamela: 23764
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
    - publisher: مكتبة الخانجي
      place: القاهرة
      year: 1349/1931
      volumes: 14
  ids:
    openiti: 0463KhatibBaghdadi.TarikhBaghdad
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: kahhala
      at: 2/3
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      editor: أبو عبد الله السورقي
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1357
  ids:
    openiti: 0463KhatibBaghdadi.KifayaFiCilmRiwaya
  sources:
    - work: kahhala
      at: 2/3
      for:
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      place: الرياض
      volumes: 2
  ids:
    openiti: 0463KhatibBaghdadi.JamicLiAkhlaqRawiWaAdabSamic
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faqih-wa-al-mutafaqqih
  name:
    ar: الفقيه والمتفقه
    en: al-Faqih wa-l-Mutafaqqih
    translit: al-Faqīh wa-al-mutafaqqih
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 13048
      editor: أبو عبد الرحمن عادل بن يوسف الغرازي
      publisher: دار ابن الجوزي
      year: 1421
      volumes: 2
  ids:
    openiti: 0463KhatibBaghdadi.FaqihWaMutafaqqih
  sources:
    - work: kashf
      at: 2/1447
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: kahhala
      at: 2/3
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      place: أنقرة
  ids:
    openiti: 0463KhatibBaghdadi.SharafAshabHadith
  sources:
    - work: kashf
      at: 2/1044
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: kahhala
      at: 2/3
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404/1984
  ids:
    openiti: 0463KhatibBaghdadi.IqtidaCilmCamal
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      publisher: دار إحياء السنة النبوية
      place: بيروت
  ids:
    openiti: 0463KhatibBaghdadi.TaqyidCilm
  sources:
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
    - work: openiti
      at: 0463KhatibBaghdadi.TaqyidCilm
      for:
        - author
    - work: shamela
      at: "13089"
      for:
        - name
        - author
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
      publisher: محمد أمين دمج
      year: 1395/1975
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 1454
      editor: أبو أويس الكردي
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1432/2011
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      editor: بسام عبد الوهاب الجابي
      publisher: الجفان والجابي
      year: 1421/2000
  ids:
    openiti: 0463KhatibBaghdadi.Bukhala
  sources:
    - work: idah
      at: 2/277
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      place: القاهرة
      year: 1417/1997
      volumes: 1
  ids:
    openiti: 0463KhatibBaghdadi.AsmaMubhama
  sources:
    - work: idah
      at: 1/80
      for:
        - author
    - work: hadiyya
      at: 1/79
      for:
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - author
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
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1432
  sources:
    - work: shamela
      at: "30025"
      for:
        - name
        - author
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
  sources:
    - work: idah
      at: 1/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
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
      year: 1420/1999
      volumes: 1
  ids:
    openiti: 0463KhatibBaghdadi.Tatfil
  sources:
    - work: idah
      at: 2/312
      for:
        - author
    - work: hadiyya
      at: 1/79
      for:
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - author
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
      place: بيروت
      year: 1420/2000
  sources:
    - work: shamela
      at: "22551"
      for:
        - author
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
      place: الرياض
      year: 1421/2000
  ids:
    openiti: 0463KhatibBaghdadi.SabiqWaLahiq
  sources:
    - work: kashf
      at: 2/1423
      for:
        - author
    - work: hadiyya
      at: 1/79
      for:
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      year: 1418/1997
      volumes: 2
  ids:
    openiti: 0463KhatibBaghdadi.FaslLiWaslMudrajFiNaql
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - author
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
      editor: يوسف بن محمد السعيد
      publisher: دار أطلس
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0463KhatibBaghdadi.QawlFiCilmNujum
  sources:
    - work: openiti
      at: 0463KhatibBaghdadi.QawlFiCilmNujum
      for:
        - author
    - work: shamela
      at: "21491"
      for:
        - name
        - author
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
      editor: أبو عاصم الشوامي
      publisher: المكتبة العمرية
      year: 1444/2023
      volumes: 2
  relations:
    continuation-of:
      - al-mutalif-wa-al-mukhtalif-al-daraqutni
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - author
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
      place: دمشق
      year: 1417/1997
      volumes: 3
  ids:
    openiti: 0463KhatibBaghdadi.MuttafiqWaMuftariq
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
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
      editor: مشهور بن حسن آل سلمان وأحمد الشقيرات
      publisher: دار الصميعي
      place: الرياض
      year: 1417
      volumes: 2
  relations:
    continuation-of:
      - talkhis-al-mutashabih-fi-al-rasm
  ids:
    openiti: 0463KhatibBaghdadi.TaliTalkhisMutashabih
  sources:
    - work: openiti
      at: 0463KhatibBaghdadi.TaliTalkhisMutashabih
      for:
        - author
    - work: shamela
      at: "6003"
      for:
        - name
        - author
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
      publisher: دار طلاس
      place: دمشق
      year: 1985 CE
      volumes: 2
  ids:
    openiti: 0463KhatibBaghdadi.TalkhisMutashabih
  sources:
    - work: kashf
      at: 1/473
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      place: طنطا
      year: 1418/1998
  sources:
    - work: shamela
      at: "1932"
      for:
        - author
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
  sources:
    - work: openiti
      at: 0463KhatibBaghdadi.HadithSittaMinTabicin
      for:
        - author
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
  sources:
    - work: openiti
      at: 0463KhatibBaghdadi.DhikrJahrBiBasmala
      for:
        - author
    - work: shamela
      at: "29892"
      for:
        - name
        - author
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
      editor: أبو عبيد الله فراس بن خليل مشعل
      publisher: الدار الأثرية
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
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
      year: 1998 CE
  ids:
    openiti: 0463KhatibBaghdadi.CawaliMalik
  sources:
    - work: openiti
      at: 0463KhatibBaghdadi.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26750"
      for:
        - name
        - author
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
      place: الرياض
      year: 1422/2001
  ids:
    openiti: 0463KhatibBaghdadi.GhunyatMultamis
  sources:
    - work: kashf
      at: 1/209
      for:
        - author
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
      year: 1416/1995
  sources:
    - work: shamela
      at: "26776"
      for:
        - author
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
      place: بيروت
      year: 1407
      volumes: 2
  ids:
    openiti: 0463KhatibBaghdadi.MuwaddihAwham
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: zirikli
      at: الخطيب البغدادي
      for:
        - name
        - author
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
      place: الزرقاء
      year: 1408
  ids:
    openiti: 0463KhatibBaghdadi.NasihatAhlHadith
  sources:
    - work: openiti
      at: 0463KhatibBaghdadi.NasihatAhlHadith
      for:
        - author
    - work: shamela
      at: "5646"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riwayat-al-aba
  name:
    ar: رواية الآباء عن الأبناء
    en: Riwayat al-Aba an al-Abna
    translit: Riwāyat al-ābāʼ ʻan al-abnāʼ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/914
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukmal-fi-bayan-al-muhmal
  name:
    ar: المكمل في بيان المهمل
    en: al-Mukmal fi Bayan al-Muhmal
    translit: al-Mukmal fī bayān al-muhmal
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1812
      for:
        - name
        - author
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-li-asma-al-mudallisin-al-khatib-al-baghdadi
  name:
    ar: التبيين لأسماء المدلسين للخطيب البغدادي
    en: al-Tabyin li-Asma al-Mudallisin li-l-Khatib al-Baghdadi
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-wa-l-tawqif-ala-fadail-al-kharif
  name:
    ar: التنبيه والتوقيف على فضائل الخريف
    en: al-Tanbih wa-l-Tawqif ala Fada'il al-Kharif
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: idah
      at: 1/328
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dalail-wa-l-shawahid
  name:
    ar: الدلائل والشواهد على صحة العمل باليمين والشاهد
    en: al-Dala'il wa-l-Shawahid ala Sihhat al-Amal bi-l-Yamin wa-l-Shahid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: idah
      at: 1/478
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-sawab
  name:
    ar: نهج الصواب في أن التسمية من فاتحة الكتاب
    en: Nahj al-Sawab fi Anna al-Tasmiya min Fatihat al-Kitab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - author
      says:
        name: نهج الصواب في أن التسمية من خاتمة الكتاب
    - work: idah
      at: 2/694
      for:
        - author
      says:
        name: نهج الصواب في ان التسمية من خاتمة الكتاب
  review:
    status: model-labelled

- id: al-tafsil-li-mubham-al-marasil
  name:
    ar: التفصيل لمبهم المراسيل
    en: al-Tafsil li-Mubham al-Marasil
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: idah
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled
