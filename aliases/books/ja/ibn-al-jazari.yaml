- id: al-muqaddima-al-jazariyya
  name:
    ar: المقدمة الجزرية
    en: al-Muqaddima al-Jazariyya
    translit: al-Muqaddimah al-Jazarīyah
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - الجزرية
    full-title:
      - المقدمة فيما يجب على قارئ القرآن أن يعلمه
    popular-name:
      - متن الجزرية
    english-gloss:
      - Ibn al-Jazari's Introduction to Tajwid
  editions:
    - shamela: 581
      editor: عبد المحسن بن محمد القاسم
      year: 1441/2020
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 12093
      publisher: دار المغني
      year: 1422/2001
  ids:
    openiti: 0833IbnJazari.ManzumaJazariyya
  sources:
    - work: kashf
      at: 2/1799
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nashr-fi-al-qiraat-al-ashr
  name:
    ar: النشر في القراءات العشر
    en: al-Nashr fi al-Qira'at al-Ashr
    translit: al-Nashr fī al-qirāʼāt al-ʻashr
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - النشر
    english-gloss:
      - The Unfolding of the Ten Readings
  editions:
    - shamela: 22642
      editor: علي محمد الضباع
      publisher: المطبعة التجارية الكبرى
      volumes: 2
  ids:
    openiti: 0833IbnJazari.Nashr
  sources:
    - work: kashf
      at: 2/1952
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tayyibat-al-nashr
  name:
    ar: طيبة النشر في القراءات العشر
    en: Tayyibat al-Nashr
    translit: Ṭayyibat al-Nashr fī al-qirāʼāt al-ʻashr
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - طيبة النشر
      - الطيبة
  editions:
    - shamela: 7795
      editor: محمد تميم الزعبي
      publisher: دار الهدى
      place: جدة
      year: 1414/1994
  relations:
    versification-of:
      - al-nashr-fi-al-qiraat-al-ashr
  ids:
    openiti: 0833IbnJazari.MatnTayyibatNashr
  sources:
    - work: kashf
      at: 2/1118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-ibn-al-jazari
  name:
    ar: الدرة المضية في القراءات الثلاث المتممة للعشر
    en: al-Durra al-Mudiyya
    translit: al-Durrah al-muḍīyah fī al-qirāʼāt al-thalāth al-mutammimah lil-ʻashr
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - الدرة المضية
      - الدرة
  editions:
    - shamela: 7749
      editor: محمد تميم الزعبي
      publisher: دار الهدى
      year: 1421/2000
  ids:
    openiti: 0833IbnJazari.DurraMudiyya
  sources:
    - work: kashf
      at: 1/743
      for:
        - author
    - work: hadiyya
      at: 2/188
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-nihaya
  name:
    ar: غاية النهاية في طبقات القراء
    en: Ghayat al-Nihaya
    translit: Ghāyat al-nihāyah fī ṭabaqāt al-qurrāʼ
  genres:
    - biography
    - recitation
  prominence: 3
  aliases:
    short-title:
      - غاية النهاية
      - طبقات القراء
  editions:
    - shamela: 12040
      publisher: مكتبة الخانجي
      canonical: true
      reason: Bergstrasser's edition, which is the one usually cited.
    - shamela: 30040
      publisher: دار الصحابة
  ids:
    openiti: 0833IbnJazari.GhayatNihaya
  sources:
    - work: kahhala
      at: 11/291
      for:
        - author
  review:
    status: model-labelled

- id: al-tamhid-fi-ilm-al-tajwid
  name:
    ar: التمهيد في علم التجويد
    en: al-Tamhid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8194
      editor: علي حسين البواب
      publisher: مكتبة المعارف
      place: الرياض
      year: 1405/1985
  ids:
    openiti: 0833IbnJazari.TamhidFiCulumTajwid
  sources:
    - work: kashf
      at: 1/484
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hisn-al-hasin
  name:
    ar: الحصن الحصين
    en: al-Hisn al-Hasin
    translit: al-Ḥiṣn al-ḥaṣīn
  genres:
    - piety
  prominence: 3
  aliases:
    full-title:
      - الحصن الحصين من كلام سيد المرسلين
    english-gloss:
      - The Impregnable Fortress
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: fihrist
      at: work_2671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-faih
  name:
    ar: الزهر الفائح في ذكر من تنزه عن الذنوب والقبائح
    en: al-Zahr al-Fa'ih
  attribution: disputed
  attribution_note: Its ascription to Ibn al-Jazari is doubted.
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9102
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0833IbnJazari.ZahrFaih
  sources:
    - work: openiti
      at: 0833IbnJazari.ZahrFaih
      for:
        - author
    - work: shamela
      at: "9102"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awali-li-shams-al-din-al-jazari
  name:
    ar: العوالي لشمس الدين الجزري
    en: al-Awali li-Shams al-Din al-Jazari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10831
  sources:
    - work: shamela
      at: "10831"
      for:
        - author
  review:
    status: model-labelled

- id: tahbir-al-taysir
  name:
    ar: تحبير التيسير في القراءات العشر
    en: Tahbir al-Taysir
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - تحبير التيسير
  editions:
    - shamela: 5556
      editor: أحمد محمد مفلح القضاة
      publisher: دار الفرقان
      place: عمّان
      year: 1421/2000
  relations:
    continuation-of:
      - al-taysir-fi-al-qiraat
  ids:
    openiti: 0833IbnJazari.TahbirTaysir
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
  review:
    status: model-labelled

- id: manaqib-al-asad-al-ghalib
  name:
    ar: مناقب الأسد الغالب علي بن أبي طالب
    en: Manaqib al-Asad al-Ghalib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12752
      editor: طارق الطنطاوي
      publisher: مكتبة القرآن
      year: 1994 CE
  ids:
    openiti: 0833IbnJazari.ManaqibAsadGhalib
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
  review:
    status: model-labelled

- id: munjid-al-muqriin
  name:
    ar: منجد المقرئين ومرشد الطالبين
    en: Munjid al-Muqri'in
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - منجد المقرئين
  editions:
    - shamela: 8677
      publisher: دار الكتب العلمية
      year: 1420/1999
  ids:
    openiti: 0833IbnJazari.MunjidMuqriyyin
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - author
  review:
    status: model-labelled

- id: kifayat-al-almai
  name:
    ar: كفاية الألمعي في آية يا أرض ابلعي
    en: Kifayat al-Alma'i fi Ayat Ya Ard Ibla'i
    translit: Kifāyat al-almaʻī fī āyat Yā arḍ iblaʻī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1497
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - author
      says:
        name: كفاية الألمعي في تفسير آية يا ارض ابلعي
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-alghaz-al-qiraa
  name:
    ar: العقد الثمين في ألغاز القراءة
    en: al-Iqd al-Thamin fi Alghaz al-Qira'a
    translit: al-ʻIqd al-thamīn fī alghāz al-qirāʼah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1150
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - author
    - work: tdv
      at: ibnul-cezeri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-ulama
  name:
    ar: تذكرة العلماء في أصول الحديث
    en: Tadhkirat al-Ulama fi Usul al-Hadith
    translit: Tadhkirat al-ʻulamāʼ fī uṣūl al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/389
      for:
        - name
        - author
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musnad-al-ahmad
  name:
    ar: المسند الأحمد فيما يتعلق بمسند أحمد
    en: al-Musnad al-Ahmad fima Yata'allaqu bi-Musnad Ahmad
    translit: al-Musnad al-aḥmad fīmā yataʻallaqu bi-Musnad Aḥmad
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: idah
      at: 2/481
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-nashr
  name:
    ar: تقريب النشر
    en: Taqrib al-Nashr
    translit: Taqrīb al-Nashr
  role: abridger
  genres:
    - recitation
  prominence: 2
  relations:
    abridgement-of:
      - al-nashr-fi-al-qiraat-al-ashr
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
      says:
        name: التقريب في شرح التيسير
    - work: fihrist
      at: work_2430
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-mahara
  name:
    ar: غاية المهرة في الزيادة على العشرة
    en: Ghayat al-Mahara fi al-Ziyada ala al-Ashara
    translit: Ghāyat al-maharah fī al-ziyādah ʻalá al-ʻasharah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1194
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - author
      says:
        name: غاية المهرة في الزيادة على القراءات العشرة
  review:
    status: model-labelled

- id: arf-al-tarif
  name:
    ar: عرف التعريف بالمولد الشريف
    en: Arf al-Ta'rif bi-l-Mawlid al-Sharif
    translit: ʻArf al-taʻrīf bi-al-mawlid al-sharīf
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1132
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-fi-ahkam-al-idgham
  name:
    ar: الإعلام في أحكام الإدغام
    en: al-I'lam fi Ahkam al-Idgham
    translit: al-Iʻlām fī aḥkām al-idghām
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/128
      for:
        - name
        - author
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-qiraat-ibn-al-jazari
  name:
    ar: أصول القراءات لابن الجزري
    en: Usul al-Qira'at li-Ibn al-Jazari
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kashf
      at: 1/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhara-fi-al-nahw-ibn-al-jazari
  name:
    ar: الجوهرة في النحو لابن الجزري
    en: al-Jawhara fi al-Nahw li-Ibn al-Jazari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kashf
      at: 1/621
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijlal-wa-l-tazim-fi-maqam-ibrahim
  name:
    ar: الإجلال والتعظيم في مقام إبراهيم
    en: al-Ijlal wa-l-Ta'zim fi Maqam Ibrahim
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: idah
      at: 1/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-laali-fi-al-ahadith-al-musalsala-al-awali
  name:
    ar: عقد اللآلي في الأحاديث المسلسلة العوالي
    en: Iqd al-La'ali fi al-Ahadith al-Musalsala al-Awali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: idah
      at: 2/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-ahmad-fi-rijal-musnad-ahmad
  name:
    ar: المقصد الأحمد في رجال مسند أحمد
    en: al-Maqsad al-Ahmad fi Rijal Musnad Ahmad
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - author
    - work: idah
      at: 2/227
      for:
        - author
  review:
    status: model-labelled

- id: mukhtar-al-nasiha-bi-l-adilla-al-sahiha
  name:
    ar: مختار النصيحة بالأدلة الصحيحة
    en: Mukhtar al-Nasiha bi-l-Adilla al-Sahiha
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: idah
      at: 2/447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-fi-ilm-al-riwaya
  name:
    ar: الهداية في علم الرواية
    en: al-Hidaya fi Ilm al-Riwaya
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - author
    - work: kashf
      at: 2/2029
      for:
        - author
  review:
    status: model-labelled

- id: hidayat-al-mahara
  name:
    ar: هداية المهرة في ذكر الأئمة العشرة المشتهرة
    en: Hidayat al-Mahara fi Dhikr al-A'imma al-Ashara al-Mushtahira
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: idah
      at: 2/723
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-fi-al-umra-min-al-jirana
  name:
    ar: الإبانة في العمرة من الجعرانة
    en: al-Ibana fi al-Umra min al-Ji'rana
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
    - work: idah
      at: 1/8
      for:
        - author
  review:
    status: model-labelled

- id: al-takrim-fi-al-umra-min-al-tanim
  name:
    ar: التكريم في العمرة من التنعيم
    en: al-Takrim fi al-Umra min al-Tan'im
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: idah
      at: 1/315
      for:
        - name
        - author
  review:
    status: model-labelled
