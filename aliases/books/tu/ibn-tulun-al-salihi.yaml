- id: mufakahat-al-khillan
  name:
    ar: مفاكهة الخلان في حوادث الزمان
    en: Mufakahat al-Khillan
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - مفاكهة الخلان
  editions:
    - shamela: 26578
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1998
      volumes: 1
  ids:
    openiti: 0953IbnTulun.MufakahaKhillan
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: openiti
      at: 0953IbnTulun.MufakahaKhillan
      for:
        - author
    - work: shamela
      at: "26578"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-sailin
  name:
    ar: إعلام السائلين عن كتب سيد المرسلين
    en: I'lam al-Sa'ilin
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9701
      editor: محمود الأرناؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1407/1987
  sources:
    - work: kahhala
      at: 11/51
      for:
        - name
        - author
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-umara-bi-anba-al-wuzara
  name:
    ar: إنباء الأمراء بأنباء الوزراء
    en: Inba al-Umara bi-Anba al-Wuzara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 120145
      editor: مهنا حمد المهنا
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0953IbnTulun.InbaUmara
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - author
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-mia
  name:
    ar: الأحاديث المائة المشتملة على مائة نسبة إلى الصنائع
    en: al-Ahadith al-Mi'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5640
      editor: مسعد عبد الحميد السعدني
      publisher: دار الطلائع
  sources:
    - work: shamela
      at: "5640"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashyid-al-ikhtiyar
  name:
    ar: تشييد الاختيار لتحريم الطبل والمزمار
    en: Tashyid al-Ikhtiyar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 16897
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1413/1993
  ids:
    openiti: 0953IbnTulun.TashyidIkhtiyar
  sources:
    - work: openiti
      at: 0953IbnTulun.TashyidIkhtiyar
      for:
        - author
    - work: shamela
      at: "16897"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-inna-ibrahim-kana-umma
  name:
    ar: تفسير إن إبراهيم كان أمة
    en: Tafsir Inna Ibrahim Kana Umma
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 26435
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
  sources:
    - work: shamela
      at: "26435"
      for:
        - author
  review:
    status: model-labelled

- id: fass-al-khawatim
  name:
    ar: فص الخواتم فيما قيل في الولائم
    en: Fass al-Khawatim
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 656
  ids:
    openiti: 0953IbnTulun.FassKhawatim
  sources:
    - work: openiti
      at: 0953IbnTulun.FassKhawatim
      for:
        - author
    - work: shamela
      at: "656"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-fi-fadl-al-rahma-wa-al-rahimin
  name:
    ar: الأربعين في فضل الرحمة والراحمين
    en: al-Arba'in fi Fadl al-Rahma wa-l-Rahimin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9826
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1995
  ids:
    openiti: 0953IbnTulun.ArbacunaFiFadlRahma
  sources:
    - work: openiti
      at: 0953IbnTulun.ArbacunaFiFadlRahma
      for:
        - author
    - work: shamela
      at: "9826"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qalaid-al-jawhariyya
  name:
    ar: القلائد الجوهرية في تاريخ الصالحية
    en: al-Qala'id al-Jawhariyya fi Tarikh al-Salihiyya
    translit: al-Qalāʼid al-jawharīyah fī tārīkh al-Ṣāliḥīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 11/51
      for:
        - name
        - author
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shudhur-al-dhahabiyya
  name:
    ar: الشذور الذهبية في تراجم الأئمة الاثني عشر عند الإمامية
    en: al-Shudhur al-Dhahabiyya fi Tarajim al-A'imma al-Ithnay Ashar inda al-Imamiyya
    translit: al-Shudhūr al-dhahabīyah fī tarājim al-aʼimmah al-ithnay ʻashar ʻinda al-Imāmīyah
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fulk-al-mashhun-fi-ahwal-muhammad-ibn-tulun
  name:
    ar: الفلك المشحون في أحوال محمد بن طولون
    en: al-Fulk al-Mashhun fi Ahwal Muhammad ibn Tulun
    translit: al-Fulk al-mashḥūn fī aḥwāl Muḥammad ibn Ṭūlūn
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maazza-fima-qila
  name:
    ar: المعزة فيما قيل في المزة
    en: al-Ma'azza fima Qila fi al-Mizza
    translit: al-Maʻazzah fīmā qīla fī al-Mizzah
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamaat-al-barqiyya
  name:
    ar: اللمعات البرقية في النكت التاريخية
    en: al-Lama'at al-Barqiyya fi al-Nukat al-Tarikhiyya
    translit: al-Lamaʻāt al-barqīyah fī al-nukat al-tārīkhīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shama-al-mudiyya-fi-akhbar-al-qala-al-dimashqiyya
  name:
    ar: الشمعة المضية في أخبار القلعة الدمشقية
    en: al-Sham'a al-Mudiyya fi Akhbar al-Qal'a al-Dimashqiyya
    translit: al-Shamʻah al-muḍīyah fī akhbār al-Qalʻah al-Dimashqīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thaghr-al-bassam
  name:
    ar: الثغر البسام في ذكر من ولي قضاء الشام
    en: al-Thaghr al-Bassam fi Dhikr man Waliya Qada al-Sham
    translit: al-Thaghr al-bassām fī dhikr man waliya qaḍāʼ al-Shām
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - قضاة دمشق
  ids:
    openiti: 0953IbnTulun.TaghrBassam
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: idah
      at: 1/346
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
    - work: openiti
      at: 0953IbnTulun.TaghrBassam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-bayan
  name:
    ar: غاية البيان في ترجمة الشيخ أرسلان
    en: Ghayat al-Bayan fi Tarjamat al-Shaykh Arslan
    translit: Ghāyat al-bayān fī tarjamat al-Shaykh Arslān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: idah
      at: 2/138
      for:
        - name
        - author
    - work: tdv
      at: ibn-tolun-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-azhariyya
  name:
    ar: النفحات الأزهرية في الفتاوى العونية
    en: al-Nafahat al-Azhariyya fi al-Fatawa al-Awniyya
    translit: al-Nafaḥāt al-azharīyah fī al-fatāwá al-ʻAwnīyah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 2/1967
      for:
        - name
        - author
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: kahhala
      at: 11/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-wara-ibn-tulun
  name:
    ar: إعلام الورى بمن ولي نائبا من الأتراك بدمشق الشام الكبرى
    en: I'lam al-Wara bi-man Waliya Na'iban min al-Atrak bi-Dimashq al-Sham al-Kubra
    translit: Iʻlām al-wará bi-man waliya nāʼiban min al-Atrāk bi-Dimashq al-Shām al-kubrá
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - author
      says:
        name: إعلام الورى بمن ولي نائبا بدمشق الكبرى
  review:
    status: model-labelled

- id: darb-al-huta
  name:
    ar: ضرب الحوطة على جميع الغوطة
    en: Darb al-Huta ala Jami al-Ghuta
    translit: Ḍarb al-ḥūṭah ʻalá jamīʻ al-Ghūṭah
  genres:
    - geography
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qayd-al-sharid
  name:
    ar: قيد الشريد من أخبار يزيد
    en: Qayd al-Sharid min Akhbar Yazid
    translit: Qayd al-sharīd min akhbār Yazīd
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0953IbnTulun.QaydSharid
  sources:
    - work: openiti
      at: 0953IbnTulun.QaydSharid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irsal-al-dama-fi-bayan-saat-al-ijaba-yawm-al-jumua
  name:
    ar: إرسال الدمعة في بيان ساعة الإجابة يوم الجمعة
    en: Irsal al-Dam'a fi Bayan Sa'at al-Ijaba Yawm al-Jumu'a
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/64
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aswirat-al-dhahab-fima-ruwiya-fi-rajab
  name:
    ar: أسورة الذهب فيما روي في رجب
    en: Aswirat al-Dhahab fima Ruwiya fi Rajab
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajalli-al-arus-fi-masalat-tidad-al-durus
  name:
    ar: تجلي العروس في مسألة تعداد الدروس
    en: Tajalli al-Arus fi Mas'alat Ti'dad al-Durus
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhir-al-ibad-min-al-hulul-wa-l-ittihad
  name:
    ar: تحذير العباد من الحلول والاتحاد
    en: Tahdhir al-Ibad min al-Hulul wa-l-Ittihad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/355
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nujaba-bi-ahkam-al-taun-wa-l-waba
  name:
    ar: تحفة النجباء بأحكام الطاعون والوباء
    en: Tuhfat al-Nujaba bi-Ahkam al-Ta'un wa-l-Waba
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/376
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-munaddad-fima-qila-fi-ism-muhammad
  name:
    ar: الدر المنضد فيما قيل في اسم محمد
    en: al-Durr al-Munaddad fima Qila fi Ism Muhammad
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/733
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-ghawali-fi-al-ahadith-al-awali
  name:
    ar: الدرر الغوالي في الأحاديث العوالي
    en: al-Durar al-Ghawali fi al-Ahadith al-Awali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
    - work: kashf
      at: 1/748
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawnaq-al-turfa-fi-fadl-yawm-arafa
  name:
    ar: رونق الطرفة في فضل يوم عرفة
    en: Rawnaq al-Turfa fi Fadl Yawm Arafa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: kashf
      at: 1/934
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-litham-an-wajh-al-mushabbahin-bi-khayr-al-anam
  name:
    ar: كشف اللثام عن وجه المشبهين بخير الأنام
    en: Kashf al-Litham an Wajh al-Mushabbahin bi-Khayr al-Anam
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: kashf
      at: 2/1494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-mudiyya-fi-tibb-al-sada-al-sufiyya
  name:
    ar: الجواهر المضية في طب السادة الصوفية
    en: al-Jawahir al-Mudiyya fi Tibb al-Sada al-Sufiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/51
      for:
        - name
        - author
    - work: hadiyya
      at: 2/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nutq-al-munbi
  name:
    ar: النطق المنبي عن ترجمة الشيخ المحيوي ابن عربي
    en: al-Nutq al-Munbi an Tarjamat al-Shaykh al-Muhyawi Ibn Arabi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: idah
      at: 2/656
      for:
        - name
        - author
  review:
    status: model-labelled
