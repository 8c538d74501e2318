- id: nur-al-idah
  name:
    ar: نور الإيضاح ونجاة الأرواح
    en: Nur al-Idah
    translit: Nūr al-īḍāḥ wa-najāt al-arwāḥ
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - نور الإيضاح
    english-title:
      - The Light of Clarification
  editions:
    - shamela: 12117
      editor: محمد أنيس مهرات
      publisher: المكتبة العصرية
  ids:
    openiti: 1069IbnCammarShurunbulali.NurIdah
  sources:
    - work: kashf
      at: 2/1982
      for:
        - author
    - work: hadiyya
      at: 1/294
      for:
        - name
        - author
    - work: kahhala
      at: 3/265
      for:
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - author
  review:
    status: model-labelled

- id: maraqi-al-falah
  name:
    ar: مراقي الفلاح شرح نور الإيضاح
    en: Maraqi al-Falah
    translit: Marāqī al-falāḥ sharḥ Nūr al-īḍāḥ
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - مراقي الفلاح
  editions:
    - shamela: 412
      editor: نعيم زرزور
      publisher: المكتبة العصرية
      year: 1425/2005
  relations:
    commentary-on:
      - nur-al-idah
  ids:
    openiti: 1069IbnCammarShurunbulali.MaraqiFalahSharhNurIdah
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-dhawi-al-itqan
  name:
    ar: إتحاف ذوي الإتقان بحكم الرهان
    en: Ithaf Dhawi al-Itqan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96849
      editor: أبو المنذر المنياوي
  ids:
    openiti: 1069IbnCammarShurunbulali.IthafDhawiItqan
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - author
    - work: kahhala
      at: 3/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajaddud-al-masarrat
  name:
    ar: تجدد المسرات بالقسم بين الزوجات
    en: Tajaddud al-Masarrat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96852
      editor: أبو المنذر المنياوي
  ids:
    openiti: 1069IbnCammarShurunbulali.TajaddudMasarrat
  sources:
    - work: idah
      at: 1/227
      for:
        - author
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saadat-al-majid-bi-imarat-al-masajid
  name:
    ar: سعادة الماجد بعمارة المساجد
    en: Sa'adat al-Majid bi-Imarat al-Masajid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96854
      editor: أبو المنذر المنياوي
  ids:
    openiti: 1069IbnCammarShurunbulali.SacadatMajid
  sources:
    - work: idah
      at: 2/15
      for:
        - name
        - author
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maraqi-al-saadat
  name:
    ar: مراقي السعادات في علمي التوحيد والعبادات
    en: Maraqi al-Sa'adat fi Ilmay al-Tawhid wa-l-Ibadat
    translit: Marāqī al-saʻādāt fī ʻilmay al-tawḥīd wa-al-ʻibādāt
  genres:
    - creed
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/464
      for:
        - name
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-dhawi-al-ahkam
  name:
    ar: غنية ذوي الأحكام في بغية درر الحكام
    en: Ghunyat Dhawi al-Ahkam fi Bughyat Durar al-Hukkam
    translit: Ghunyat dhawī al-aḥkām fī bughyat Durar al-ḥukkām
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - durar-al-hukkam-mulla-khusraw
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-farid-li-bayan-al-rajih-min-al-khilaf-fi-jawaz-al-taqlid
  name:
    ar: العقد الفريد لبيان الراجح من الخلاف في جواز التقليد
    en: al-Iqd al-Farid li-Bayan al-Rajih min al-Khilaf fi Jawaz al-Taqlid
    translit: al-ʻIqd al-farīd li-bayān al-rājiḥ min al-khilāf fī jawāz al-taqlīd
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 2/109
      for:
        - name
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istifada-min-kitab-al-shahada
  name:
    ar: الاستفادة من كتاب الشهادة
    en: al-Istifada min Kitab al-Shahada
    translit: al-Istifādah min kitāb al-shahādah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/72
      for:
        - name
        - author
    - work: kahhala
      at: 3/265
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-akmal-wa-al-humam-al-musaddar
  name:
    ar: تحفة الأكمل والهمام المصدر في بيان جواز لبس الأحمر
    en: Tuhfat al-Akmal wa-l-Humam al-Musaddar fi Bayan Jawaz Lubs al-Ahmar
    translit: Tuḥfat al-akmal wa-al-humām al-muṣaddar fī bayān jawāz lubs al-aḥmar
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - author
    - work: idah
      at: 1/242
      for:
        - name
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-mulakhkhasa
  name:
    ar: الأحكام الملخصة في حكم ماء الحمصة
    en: al-Ahkam al-Mulakhkhasa fi Hukm ma al-Himmasa
    translit: al-Aḥkām al-mulakhkhaṣah fī ḥukm māʼ al-ḥimmaṣah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/37
      for:
        - name
        - author
    - work: fihrist
      at: work_10766
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-nadir
  name:
    ar: الزهر النضير على الحوض المستدير
    en: al-Zahr al-Nadir ala al-Hawd al-Mustadir
    translit: al-Zahr al-naḍīr ʻalá al-ḥawḍ al-mustadīr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/619
      for:
        - name
        - author
    - work: fihrist
      at: work_10765
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isad-al-uthman-al-mukarram
  name:
    ar: إسعاد آل عثمان المكرم ببناء بيت الله المحرم
    en: Is'ad Al Uthman al-Mukarram bi-Bina Bayt Allah al-Muharram
    translit: Isʻād Āl ʻUthmān al-mukarram bi-bināʼ Bayt Allāh al-muḥarram
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/77
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imdad-al-fattah-sharh-nur-al-idah
  name:
    ar: إمداد الفتاح شرح نور الإيضاح
    en: Imdad al-Fattah Sharh Nur al-Idah
    translit: Imdād al-Fattāḥ sharḥ Nūr al-īḍāḥ
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - nur-al-idah
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/126
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mufidat-al-husna
  name:
    ar: مفيدة الحسنى لدفع ظن الخلو بالسكنى
    en: Mufidat al-Husna li-Daf Zann al-Khuluw bi-l-Sukna
    translit: Mufīdat al-ḥusná li-dafʻ ẓann al-khulūw bi-al-sukná
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 2/531
      for:
        - name
        - author
    - work: tdv
      at: surunbulali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-ayan-al-ghina
  name:
    ar: تحفة أعيان الغنا بصحة الجمعة والعيدين في الفنا
    en: Tuhfat A'yan al-Ghina bi-Sihhat al-Jum'a wa-l-Idayn fi al-Fina
    translit: Tuḥfat aʻyān al-ghinā bi-ṣiḥḥat al-Jumʻah wa-al-ʻīdayn fī al-finā
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/241
      for:
        - author
      says:
        name: تحفة اعيان الفناء بصحه الجمعة والعيدين في الفناء
  review:
    status: model-labelled

- id: al-tahqiqat-al-qudsiyya-wa-al-nafahat-al-rahmaniyya-al-hasaniyya
  name:
    ar: التحقيقات القدسية والنفحات الرحمانية الحسنية
    en: al-Tahqiqat al-Qudsiyya wa-l-Nafahat al-Rahmaniyya al-Hasaniyya
    translit: al-Taḥqīqāt al-qudsīyah wa-al-nafaḥāt al-raḥmānīyah al-Ḥasanīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-bari-al-altaf
  name:
    ar: فتح باري الألطاف بجدول طبقات مستحقي الأوقاف
    en: Fath Bari al-Altaf bi-Jadwal Tabaqat Mustahiqqi al-Awqaf
    translit: Fatḥ Bārī al-alṭāf bi-jadwal ṭabaqāt mustaḥiqqī al-awqāf
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-matlab
  name:
    ar: غاية المطلب في الرهن إذا ذهب
    en: Ghayat al-Matlab fi al-Rahn Idha Dhahaba
    translit: Ghāyat al-maṭlab fī al-rahn idhā dhahaba
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1193
      for:
        - name
        - author
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-yatima-fi-al-ghanima
  name:
    ar: الدرة اليتيمة في الغنيمة
    en: al-Durra al-Yatima fi al-Ghanima
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/462
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-maqasid-al-shurunbulali
  name:
    ar: تيسير المقاصد للشرنبلالي
    en: Taysir al-Maqasid li-l-Shurunbulali
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
    - work: idah
      at: 1/344
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-arib-bi-jawaz-istinabat-al-khatib
  name:
    ar: إتحاف الأريب بجواز استنابة الخطيب
    en: Ithaf al-Arib bi-Jawaz Istinabat al-Khatib
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
    - work: idah
      at: 1/14
      for:
        - author
  review:
    status: model-labelled

- id: al-athar-al-mahmud-li-qahr-dhawi-al-uhud
  name:
    ar: الأثر المحمود لقهر ذوي العهود
    en: al-Athar al-Mahmud li-Qahr Dhawi al-Uhud
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/24
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahsan-al-aqwal-li-l-takhallus-min-mahzur-al-fial
  name:
    ar: أحسن الأقوال للتخلص من محظور الفعال
    en: Ahsan al-Aqwal li-l-Takhallus min Mahzur al-Fi'al
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-alam
  name:
    ar: إرشاد الأعلام لرتبة الجدة وذوي الأرحام في تزويج الأيتام
    en: Irshad al-A'lam li-Rutbat al-Jadda wa-Dhawi al-Arham fi Tazwij al-Aytam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isabat-al-gharad-al-ahamm-fi-al-itq-al-mubham
  name:
    ar: إصابة الغرض الأهم في العتق المبهم
    en: Isabat al-Gharad al-Ahamm fi al-Itq al-Mubham
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/89
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikram-uli-al-albab-bi-sharif-al-khitab
  name:
    ar: إكرام أولي الألباب بشريف الخطاب
    en: Ikram Uli al-Albab bi-Sharif al-Khitab
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: infadh-al-awamir-al-ilahiyya
  name:
    ar: إنفاذ الأوامر الإلهية
    en: Infadh al-Awamir al-Ilahiyya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-khafiyyat-inda-taarud-bayyinat-al-nafy-wa-l-ithbat
  name:
    ar: إيضاح الخفيات عند تعارض بينة النفي والإثبات
    en: Idah al-Khafiyyat inda Ta'arud Bayyinat al-Nafy wa-l-Ithbat
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqaz-dhawi-al-diraya-li-wasf-man-kullifa-al-siaya
  name:
    ar: إيقاظ ذوي الدراية لوصف من كلف السعاية
    en: Iqaz Dhawi al-Diraya li-Wasf Man Kullifa al-Si'aya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badiat-al-hady-li-ma-istaysara-min-al-hady
  name:
    ar: بديعة الهدي لما استيسر من الهدي
    en: Badi'at al-Hady li-Ma Istaysara min al-Hady
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bast-al-maqala-fi-tahqiq-tajil-al-kafala
  name:
    ar: بسط المقالة في تحقيق تأجيل الكفالة
    en: Bast al-Maqala fi Tahqiq Ta'jil al-Kafala
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - author
    - work: idah
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-sudad
  name:
    ar: تحقيق السودد باشتراط الريع والسكنى في الوقف للولد
    en: Tahqiq al-Sudad bi-Ishtirat al-Ray wa-l-Sukna fi al-Waqf li-l-Walad
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - author
    - work: idah
      at: 1/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-ahkam
  name:
    ar: تنقيح الأحكام في حكم الإبراء والإقرار الخاص والعام
    en: Tanqih al-Ahkam fi Hukm al-Ibra wa-l-Iqrar al-Khass wa-l-Amm
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/330
      for:
        - author
  review:
    status: model-labelled

- id: al-durra-al-thamina-fi-haml-al-safina
  name:
    ar: الدرة الثمينة في حمل السفينة
    en: al-Durra al-Thamina fi Haml al-Safina
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/457
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raqm-al-bayan-fi-diyat-al-mafsil-wa-l-banan
  name:
    ar: رقم البيان في دية المفصل والبنان
    en: Raqm al-Bayan fi Diyat al-Mafsil wa-l-Banan
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/582
      for:
        - author
  review:
    status: model-labelled

- id: bulugh-al-arab-li-dhawi-al-qurab
  name:
    ar: بلوغ الأرب لذوي القرب
    en: Bulugh al-Arab li-Dhawi al-Qurab
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/195
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nihrir-wa-isaf-al-nadhir-al-ghani-wa-l-faqir
  name:
    ar: تحفة النحرير وإسعاف الناذر الغني والفقير بالتخيير على الصحيح والتحرير
    en: Tuhfat al-Nihrir wa-Is'af al-Nadhir al-Ghani wa-l-Faqir bi-l-Takhyir ala al-Sahih wa-l-Tahrir
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - author
    - work: idah
      at: 1/261
      for:
        - author
  review:
    status: model-labelled

- id: tahqiq-al-alam-al-waqifin
  name:
    ar: تحقيق الأعلام الواقفين على مفاد عبارات الواقفين
    en: Tahqiq al-A'lam al-Waqifin ala Mafad Ibarat al-Waqifin
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-alim-li-jawab-al-tahkim
  name:
    ar: تيسير العليم لجواب التحكيم
    en: Taysir al-Alim li-Jawab al-Tahkim
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/343
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husam-al-hukkam-al-muhiqqin
  name:
    ar: حسام الحكام المحقين لصد البغاة المعتدين عن أوقاف المسلمين
    en: Husam al-Hukkam al-Muhiqqin li-Sadd al-Bughat al-Mu'tadin an Awqaf al-Muslimin
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hifz-al-asgharayn
  name:
    ar: حفظ الأصغرين عن اعتقاد من زعم أن الحرام لا يتعدى لذمتين
    en: Hifz al-Asgharayn an I'tiqad Man Za'ama anna al-Haram La Yata'adda li-Dhimmatayn
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/408
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-al-kunuz-al-shurunbulali
  name:
    ar: در الكنوز للشرنبلالي
    en: Durr al-Kunuz li-l-Shurunbulali
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 1/447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saadat-ahl-al-islam
  name:
    ar: سعادة أهل الإسلام بالمصافحة عقب الصلاة والسلام
    en: Sa'adat Ahl al-Islam bi-l-Musafaha aqiba al-Salat wa-l-Salam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
    - work: idah
      at: 2/14
      for:
        - name
        - author
  review:
    status: model-labelled
