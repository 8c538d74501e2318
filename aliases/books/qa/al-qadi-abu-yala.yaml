- id: al-udda-fi-usul-al-fiqh
  name:
    ar: العدة في أصول الفقه
    en: al-Udda fi Usul al-Fiqh
    translit: al-ʻUddah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - العدة
  editions:
    - shamela: 22793
      editor: أحمد بن علي بن سير المباركي
      year: 1410/1990
      volumes: 5
  ids:
    openiti: 0458AbuYaclaIbnFarra.CuddaFiUsulFiqh
  sources:
    - work: zirikli
      at: أبو يعلى بن الفراء
      for:
        - author
    - work: openiti
      at: 0458AbuYaclaIbnFarra.CuddaFiUsulFiqh
      for:
        - author
    - work: shamela
      at: "22793"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-sultaniyya-abu-yala
  name:
    ar: الأحكام السلطانية
    en: al-Ahkam al-Sultaniyya
    translit: al-Aḥkām al-sulṭānīyah
  genres:
    - governance
  prominence: 3
  editions:
    - shamela: 22877
      editor: محمد حامد الفقي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0458AbuYaclaIbnFarra.AhkamSultaniyya
  sources:
    - work: kashf
      at: 1/19
      for:
        - name
        - author
    - work: kahhala
      at: 9/254
      for:
        - name
        - author
    - work: zirikli
      at: أبو يعلى بن الفراء
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibtal-al-tawilat
  name:
    ar: إبطال التأويلات لأخبار الصفات
    en: Ibtal al-Ta'wilat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - إبطال التأويلات
  editions:
    - shamela: 730
      editor: أبو عبد الله محمد بن حمد الحمود النجدي
      publisher: مؤسسة غراس
      place: الكويت
      year: 1434/2013
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 22921
      editor: محمد بن حمد الحمود النجدي
      publisher: دار إيلاف الدولية
      place: الكويت
      year: 1416/1995
      volumes: 2
  ids:
    openiti: 0458AbuYaclaIbnFarra.IbtalTawilat
  sources:
    - work: openiti
      at: 0458AbuYaclaIbnFarra.IbtalTawilat
      for:
        - author
    - work: shamela
      at: "730"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riwayatayn-wa-al-wajhayn
  name:
    ar: الروايتين والوجهين
    en: al-Riwayatayn wa-l-Wajhayn
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 13246
      editor: عبد الكريم بن محمد اللاحم
      publisher: مكتبة المعارف
      place: الرياض
      year: 1405/1985
      volumes: 3
      canonical: true
      reason: The legal questions, the largest of the three parts printed separately.
    - shamela: 13080
      editor: عبد الكريم محمد اللاحم
      publisher: مكتبة المعارف
      place: الرياض
      year: 1405/1985
      supplement: true
    - shamela: 1366
      editor: سعود بن عبد العزيز الخلف
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1999
      supplement: true
  review:
    status: model-labelled

- id: amali-abi-yala-al-farra
  name:
    ar: أمالي أبي يعلى الفراء
    en: Amali Abi Ya'la al-Farra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29876
  ids:
    openiti: 0458AbuYaclaIbnFarra.Amali
  sources:
    - work: shamela
      at: "29876"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-al-qadi-abu-yala
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36112
      editor: محمد الأمين مصطفى أبوه الشنقيطي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
  ids:
    openiti: 0458AbuYaclaIbnFarra.AmrBiMacruf
  sources:
    - work: openiti
      at: 0458AbuYaclaIbnFarra.AmrBiMacruf
      for:
        - author
    - work: shamela
      at: "36112"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqa-al-kabira
  name:
    ar: التعليقة الكبيرة
    en: al-Ta'liqa al-Kabira
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - التعليق الكبير في المسائل الخلافية
  editions:
    - shamela: 127663
      editor: محمد بن فهد بن عبد العزيز الفريح
      publisher: دار النوادر
      place: دمشق
      year: 1435/2014
      volumes: 4
      canonical: true
      reason: The earliest of the three parts, from prayer to funerals.
    - shamela: 30057
      supplement: true
    - shamela: 13922
      publisher: دار النوادر
      year: 1431/2010
      volumes: 3
      supplement: true
  ids:
    openiti: 0458AbuYaclaIbnFarra.TacliqKabir
  sources:
    - work: openiti
      at: 0458AbuYaclaIbnFarra.TacliqKabir
      for:
        - author
    - work: shamela
      at: "127663"
      for:
        - author
  review:
    status: model-labelled

- id: al-tawakkul-al-qadi-abu-yala
  name:
    ar: التوكل
    en: al-Tawakkul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 16879
      editor: يوسف بن علي الطريف
      publisher: دار الميمان
      place: الرياض
      year: 1435/2014
  ids:
    openiti: 0458AbuYaclaIbnFarra.Tawakkul
  sources:
    - work: shamela
      at: "16879"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rusul-al-muluk
  name:
    ar: رسل الملوك ومن يصلح للرسالة والسفارة
    en: Rusul al-Muluk
  attribution: spurious
  attribution_note: It is by a namesake, Abu Ali al-Husayn ibn Muhammad Ibn al-Farra, not by the Hanbali judge Abu Ya'la.
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - رسل الملوك
  editions:
    - shamela: 7243
      editor: صلاح الدين المنجد
      publisher: دار الكتاب الجديد
      place: بيروت
      year: 1392/1972
  ids:
    openiti: 0458AbuYaclaIbnFarra.RusulMuluk
  sources:
    - work: kahhala
      at: 4/56
      for:
        - name
      says:
        author: أبو علي الحسين بن محمد ابن الفراء
  review:
    status: model-labelled

- id: sittat-majalis-li-abi-yala-al-farra
  name:
    ar: ستة مجالس لأبي يعلى الفراء
    en: Sittat Majalis li-Abi Ya'la al-Farra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26579
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر
      year: 2004 CE
  sources:
    - work: shamela
      at: "26579"
      for:
        - author
  review:
    status: model-labelled

- id: al-kifaya-fi-usul-al-fiqh-li-al-qadi-abi-yala
  name:
    ar: الكفاية في أصول الفقه للقاضي أبي يعلى
    en: al-Kifaya fi Usul al-Fiqh li-l-Qadi Abi Ya'la
    translit: al-Kifāyah fī uṣūl al-fiqh lil-Qāḍī Abī Yaʻlá
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1498
      for:
        - name
        - author
    - work: zirikli
      at: أبو يعلى بن الفراء
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutamad-fi-usul-al-din-li-al-qadi-abi-yala
  name:
    ar: المعتمد في أصول الدين للقاضي أبي يعلى
    en: al-Mu'tamad fi Usul al-Din li-l-Qadi Abi Ya'la
    translit: al-Muʻtamad fī uṣūl al-dīn lil-Qāḍī Abī Yaʻlá
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-li-al-qadi-abi-yala
  name:
    ar: الجامع الصغير للقاضي أبي يعلى
    en: al-Jami al-Saghir li-l-Qadi Abi Ya'la
    translit: al-Jāmiʻ al-ṣaghīr lil-Qāḍī Abī Yaʻlá
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/564
      for:
        - name
        - author
    - work: tdv
      at: ebu-yala-el-ferra
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-quran-li-al-qadi-abi-yala
  name:
    ar: أحكام القرآن للقاضي أبي يعلى
    en: Ahkam al-Qur'an li-l-Qadi Abi Ya'la
    translit: Aḥkām al-Qurʼān lil-Qāḍī Abī Yaʻlá
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/254
      for:
        - name
        - author
    - work: tdv
      at: ebu-yala-el-ferra
      for:
        - name
        - author
  review:
    status: model-labelled
