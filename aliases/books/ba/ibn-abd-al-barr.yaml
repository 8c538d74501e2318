- id: al-tamhid-ibn-abd-al-barr
  name:
    ar: التمهيد لما في الموطأ من المعاني والأسانيد
    en: al-Tamhid
    translit: al-Tamhīd li-mā fī al-Muwaṭṭaʼ min al-maʻānī wa-al-asānīd
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - التمهيد
    english-gloss:
      - The Preface to the Meanings and Chains of the Muwatta
  editions:
    - shamela: 1719
      editor: مصطفى بن أحمد العلوي ومحمد عبد الكبير البكري
      publisher: وزارة عموم الأوقاف والشؤون الإسلامية
      year: 1387
      volumes: 24
      canonical: true
      reason: The Moroccan printing, whose volume and page numbers are usually cited.
    - shamela: 236
      editor: بشار عواد معروف
      publisher: مؤسسة الفرقان للتراث الإسلامي
      place: London
      year: 1439/2017
      volumes: 17
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0463IbnCabdBarr.TamhidMuwatta
  sources:
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istidhkar
  name:
    ar: الاستذكار
    en: al-Istidhkar
    translit: al-Istidhkār
  genres:
    - hadith-commentary
    - maliki-fiqh
  prominence: 4
  aliases:
    full-title:
      - الاستذكار الجامع لمذاهب فقهاء الأمصار وعلماء الأقطار
    english-gloss:
      - The Memorization of the Doctrines of the Scholars of the Cities
  editions:
    - shamela: 1722
      editor: سالم محمد عطا ومحمد علي معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
      volumes: 9
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0463IbnCabdBarr.IstidhkarJamic
  sources:
    - work: kashf
      at: 1/78
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istiab
  name:
    ar: الاستيعاب في معرفة الأصحاب
    en: al-Isti'ab fi Ma'rifat al-Ashab
    translit: al-Istīʻāb fī maʻrifat al-aṣḥāb
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الاستيعاب
    english-gloss:
      - The Comprehensive Compilation of the Names of the Prophet's Companions
  editions:
    - shamela: 12288
      editor: علي محمد البجاوي
      publisher: دار نهضة مصر
      place: القاهرة
      year: 1380/1960
      volumes: 4
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 1499
      editor: عبد الله بن عبد المحسن التركي
      publisher: دار هجر
      year: 1440/2019
      volumes: 9
  ids:
    openiti: 0463IbnCabdBarr.IsticabFiMacrifatAshab
  sources:
    - work: kashf
      at: 1/81
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
    - work: kahhala
      at: 13/315
      for:
        - name
        - author
    - work: zirikli
      at: ابن عبد البر
      for:
        - author
  review:
    status: model-labelled

- id: jami-bayan-al-ilm
  name:
    ar: جامع بيان العلم وفضله
    en: Jami Bayan al-Ilm wa-Fadlihi
    translit: Jāmiʻ bayān al-ʻilm wa-faḍlih
  genres:
    - piety
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - جامع بيان العلم
    english-gloss:
      - Compendium Exposing the Nature of Knowledge and Its Merit
  editions:
    - shamela: 22367
      editor: أبو الأشبال الزهيري
      publisher: دار ابن الجوزي
      year: 1414/1994
      volumes: 2
  ids:
    openiti: 0463IbnCabdBarr.JamicBayan
  sources:
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
    - work: kahhala
      at: 13/315
      for:
        - name
        - author
    - work: zirikli
      at: ابن عبد البر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-ibn-abd-al-barr
  name:
    ar: الكافي في فقه أهل المدينة
    en: al-Kafi fi Fiqh Ahl al-Madina
    translit: al-Kāfī fī fiqh ahl al-Madīnah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكافي
  editions:
    - shamela: 7367
      editor: محمد محمد أحيد ولد ماديك الموريتاني
      publisher: مكتبة الرياض الحديثة
      place: الرياض
      year: 1400/1980
      volumes: 2
  ids:
    openiti: 0463IbnCabdBarr.KafiFiFiqh
  sources:
    - work: hadiyya
      at: 2/551
      for:
        - author
  review:
    status: model-labelled

- id: al-durar-fi-ikhtisar-al-maghazi
  name:
    ar: الدرر في اختصار المغازي والسير
    en: al-Durar fi Ikhtisar al-Maghazi wa-l-Siyar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 10695
      editor: شوقي ضيف
      publisher: دار المعارف
      place: القاهرة
      year: 1403
  ids:
    openiti: 0463IbnCabdBarr.Durar
  sources:
    - work: kashf
      at: 1/750
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
    - work: zirikli
      at: ابن عبد البر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intiqa
  name:
    ar: الانتقاء في فضائل الثلاثة الأئمة الفقهاء
    en: al-Intiqa
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الانتقاء
  editions:
    - shamela: 6733
  ids:
    openiti: 0463IbnCabdBarr.IntiqaFiFadail
  sources:
    - work: hadiyya
      at: 2/550
      for:
        - author
    - work: zirikli
      at: ابن عبد البر
      for:
        - author
  review:
    status: model-labelled

- id: bahjat-al-majalis
  name:
    ar: بهجة المجالس وأنس المجالس
    en: Bahjat al-Majalis
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - بهجة المجالس
  editions:
    - shamela: 558
  ids:
    openiti: 0463IbnCabdBarr.BahjatMajalis
  sources:
    - work: kashf
      at: 1/258
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - author
    - work: zirikli
      at: ابن عبد البر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-mujalasa-wa-hamd-al-lisan
  name:
    ar: أدب المجالسة وحمد اللسان
    en: Adab al-Mujalasa wa-Hamd al-Lisan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6780
      editor: سمير حلبي
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1409/1989
  ids:
    openiti: 0463IbnCabdBarr.AdabMujalasa
  sources:
    - work: openiti
      at: 0463IbnCabdBarr.AdabMujalasa
      for:
        - author
    - work: shamela
      at: "6780"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-aqwal-malik-wa-ashabihi
  name:
    ar: اختلاف أقوال مالك وأصحابه
    en: Ikhtilaf Aqwal Malik wa-Ashabihi
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18116
      editor: حميد محمد لحمر وميكلوش موراني
      publisher: دار الغرب الإسلامي
      year: 2003 CE
  ids:
    openiti: 0463IbnCabdBarr.IkhtilafMalikWaAshabihi
  sources:
    - work: openiti
      at: 0463IbnCabdBarr.IkhtilafMalikWaAshabihi
      for:
        - author
    - work: shamela
      at: "18116"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-an-al-masail-al-mustaghraba
  name:
    ar: الأجوبة عن المسائل المستغربة من كتاب البخاري
    en: al-Ajwiba an al-Masa'il al-Mustaghraba
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 127657
      editor: عبد الخالق بن محمد ماضي
      publisher: وقف السلام الخيري
      place: الرياض
      year: 1425/2004
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0463IbnCabdBarr.MasailMustaghriba
  sources:
    - work: hadiyya
      at: 2/550
      for:
        - author
  review:
    status: model-labelled

- id: al-inbah-ala-qabail-al-ruwat
  name:
    ar: الإنباه على قبائل الرواة
    en: al-Inbah ala Qaba'il al-Ruwat
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 6696
      editor: إبراهيم الأبياري
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1405/1985
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
    - shamela: 1494
      editor: عبد الله بن عبد المحسن التركي
      publisher: دار هجر
      year: 1440/2019
  ids:
    openiti: 0463IbnCabdBarr.InbahCalaQabail
  sources:
    - work: kashf
      at: 1/171
      for:
        - author
    - work: hadiyya
      at: 2/550
      for:
        - author
    - work: zirikli
      at: ابن عبد البر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-ibn-abd-al-barr
  name:
    ar: الإنصاف
    en: al-Insaf
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    full-title:
      - الإنصاف فيما بين علماء المسلمين في قراءة بسم الله الرحمن الرحيم من الاختلاف
  editions:
    - shamela: 13000
      editor: عبد اللطيف بن محمد الجيلاني المغربي
      publisher: مكتبة أضواء السلف
      year: 1417/1997
  ids:
    openiti: 0463IbnCabdBarr.Insaf
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istighna-fi-marifat-al-mashhurin
  name:
    ar: الاستغناء في معرفة المشهورين من حملة العلم بالكنى
    en: al-Istighna fi Ma'rifat al-Mashhurin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 132971
      editor: عبد الله مرحول السوالمة
      publisher: دار ابن تيمية
      place: الرياض
      year: 1405/1985
      volumes: 3
  ids:
    openiti: 0463IbnCabdBarr.Istighna
  sources:
    - work: kashf
      at: 2/1453
      for:
        - author
    - work: hadiyya
      at: 2/551
      for:
        - author
  review:
    status: model-labelled

- id: al-taqassi-li-ma-fi-al-muwatta
  name:
    ar: التقصي لما في الموطأ من حديث النبي
    en: al-Taqassi li-Ma fi al-Muwatta
  role: abridger
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - التقصي
    popular-name:
      - تجريد التمهيد
  editions:
    - shamela: 14462
  relations:
    abridgement-of:
      - al-tamhid-ibn-abd-al-barr
  ids:
    openiti: 0463IbnCabdBarr.TaqassiHadithFiMuwatta
  sources:
    - work: kahhala
      at: 13/315
      for:
        - author
  review:
    status: model-labelled

- id: al-iktifa-fi-qiraat-nafi-wa-abi-amr
  name:
    ar: الاكتفاء في قراءة نافع وأبي عمرو
    en: al-Iktifa fi Qira'at Nafi wa-Abi Amr
    translit: al-Iktifāʼ fī qirāʼat Nāfiʻ wa-Abī ʻAmr
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/142
      for:
        - name
        - author
    - work: hadiyya
      at: 2/550
      for:
        - name
        - author
    - work: kahhala
      at: 13/315
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasd-wa-al-amam
  name:
    ar: القصد والأمم
    en: al-Qasd wa-l-Amam
    translit: al-Qaṣd wa-al-amam
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1328
      for:
        - name
        - author
    - work: hadiyya
      at: 2/551
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-fi-al-qiraat-ibn-abd-al-barr
  name:
    ar: المدخل في القراءات لابن عبد البر
    en: al-Madkhal fi al-Qira'at li-Ibn Abd al-Barr
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/551
      for:
        - name
        - author
    - work: kashf
      at: 2/1644
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istizhar-fi-hadith-ammar
  name:
    ar: الاستظهار في حديث عمار
    en: al-Istizhar fi Hadith Ammar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/551
      for:
        - name
        - author
    - work: idah
      at: 2/266
      for:
        - name
        - author
  review:
    status: model-labelled
