- id: al-muharrar-fi-al-hadith
  name:
    ar: المحرر في الحديث
    en: al-Muharrar fi al-Hadith
    translit: al-Muḥarrar fī al-ḥadīth
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 1088
      editor: عبد المحسن بن محمد القاسم
      year: 1442/2021
      volumes: 2
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5918
      editor: يوسف عبد الرحمن المرعشلي ومحمد سليم إبراهيم سمارة وجمال حمدي الذهبي
      publisher: دار المعرفة
      place: بيروت
      year: 1421/2000
      volumes: 2
  relations:
    abridgement-of:
      - al-ilmam-bi-ahadith-al-ahkam
  ids:
    openiti: 0744IbnCabdHadi.MuharrirFiHadith
  sources:
    - work: kahhala
      at: 8/287
      for:
        - author
  review:
    status: model-labelled

- id: al-uqud-al-durriyya-ibn-abd-al-hadi
  name:
    ar: العقود الدرية في مناقب ابن تيمية
    en: al-Uqud al-Durriyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - العقود الدرية
  editions:
    - shamela: 10485
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 6663
      editor: محمد حامد الفقي
      publisher: دار الكاتب العربي
      place: بيروت
  ids:
    openiti: 0744IbnCabdHadi.CuqudDurriyya
  sources:
    - work: zirikli
      at: ابن عبد الهادي
      for:
        - author
    - work: openiti
      at: 0744IbnCabdHadi.CuqudDurriyya
      for:
        - author
    - work: shamela
      at: "10485"
      for:
        - author
  review:
    status: model-labelled

- id: al-sarim-al-munki
  name:
    ar: الصارم المنكي في الرد على السبكي
    en: al-Sarim al-Munki
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الصارم المنكي
  editions:
    - shamela: 8622
      editor: عقيل بن محمد بن زيد المقطري اليماني
      publisher: مؤسسة الريان
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0744IbnCabdHadi.SarimMunki
  sources:
    - work: kashf
      at: 2/1070
      for:
        - author
    - work: zirikli
      at: ابن عبد الهادي
      for:
        - author
  review:
    status: model-labelled

- id: tanqih-al-tahqiq-ibn-abd-al-hadi
  name:
    ar: تنقيح التحقيق في أحاديث التعليق
    en: Tanqih al-Tahqiq
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - تنقيح التحقيق
  editions:
    - shamela: 10657
      editor: سامي بن محمد بن جاد الله وعبد العزيز بن ناصر الخباني
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1428/2007
      volumes: 5
  relations:
    study-of:
      - al-tahqiq-fi-ahadith-al-khilaf
  ids:
    openiti: 0744IbnCabdHadi.TanqihTahqiq
  sources:
    - work: idah
      at: 1/330
      for:
        - name
        - author
    - work: hadiyya
      at: 2/151
      for:
        - name
        - author
    - work: kahhala
      at: 8/287
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtiyarat-shaykh-al-islam-ibn-taymiyya-shams-al-din-ibn-abd-al-hadi
  name:
    ar: اختيارات شيخ الإسلام ابن تيمية
    en: Ikhtiyarat Shaykh al-Islam Ibn Taymiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 147673
      editor: سامي بن محمد بن جاد الله
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0744IbnCabdHadi.Ikhtiyarat
  review:
    status: model-labelled

- id: taliqa-ala-al-ilal-li-ibn-abi-hatim
  name:
    ar: تعليقة على العلل لابن أبي حاتم
    en: Ta'liqa ala al-Ilal li-Ibn Abi Hatim
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 11569
      editor: سامي بن محمد بن جاد الله
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1423/2003
  ids:
    openiti: 0744IbnCabdHadi.TacliqaCalaCilal
  sources:
    - work: openiti
      at: 0744IbnCabdHadi.TacliqaCalaCilal
      for:
        - author
    - work: shamela
      at: "11569"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-gharami-sahih
  name:
    ar: شرح غرامي صحيح
    en: Sharh Gharami Sahih
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1055
      editor: عمر بن سليمان الحفيان
      publisher: دار الفلاح
      place: الفيوم
      year: 1423/2002
  relations:
    commentary-on:
      - al-gharamiyya
  sources:
    - work: shamela
      at: "1055"
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-ulama-al-hadith
  name:
    ar: طبقات علماء الحديث
    en: Tabaqat Ulama al-Hadith
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1994
      editor: أكرم البوشي وإبراهيم الزيبق
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1417/1996
      volumes: 4
  ids:
    openiti: 0744IbnCabdHadi.TabaqatCulama
  sources:
    - work: openiti
      at: 0744IbnCabdHadi.TabaqatCulama
      for:
        - author
    - work: shamela
      at: "1994"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmu-rasail-al-hafiz-ibn-abd-al-hadi
  name:
    ar: مجموع رسائل الحافظ ابن عبد الهادي
    en: Majmu Rasa'il al-Hafiz Ibn Abd al-Hadi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 20647
  ids:
    openiti: 0744IbnCabdHadi.MajmucRasail
  sources:
    - work: openiti
      at: 0744IbnCabdHadi.MajmucRasail
      for:
        - author
  review:
    status: model-labelled

- id: fadail-al-sham-li-shams-al-din-ibn-abd-al-hadi
  name:
    ar: فضائل الشام لشمس الدين ابن عبد الهادي
    en: Fada'il al-Sham li-Shams al-Din ibn Abd al-Hadi
    translit: Faḍāʼil al-Shām li-Shams al-Dīn ibn ʻAbd al-Hādī
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0744IbnCabdHadi.FadailSham
  sources:
    - work: zirikli
      at: ابن عبد الهادي
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdulhadi-semseddin
      for:
        - name
        - author
    - work: openiti
      at: 0744IbnCabdHadi.FadailSham
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-latifa-fi-ahadith-mutafarriqa-daifa
  name:
    ar: رسالة لطيفة في أحاديث متفرقة ضعيفة
    en: Risala Latifa fi Ahadith Mutafarriqa Da'ifa
    translit: Risālah laṭīfah fī aḥādīth mutafarriqah ḍaʻīfah
  genres:
    - hadith-defects
  prominence: 2
  ids:
    openiti: 0744IbnCabdHadi.RisalaLatifaFiAhadithDacifa
  sources:
    - work: openiti
      at: 0744IbnCabdHadi.RisalaLatifaFiAhadithDacifa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-kubra-li-shams-al-din-ibn-abd-al-hadi
  name:
    ar: الأحكام الكبرى لشمس الدين ابن عبد الهادي
    en: al-Ahkam al-Kubra li-Shams al-Din ibn Abd al-Hadi
    translit: al-Aḥkām al-kubrá li-Shams al-Dīn ibn ʻAbd al-Hādī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/287
      for:
        - name
        - author
  review:
    status: model-labelled
