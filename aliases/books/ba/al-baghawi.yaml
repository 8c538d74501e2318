- id: tafsir-al-baghawi
  name:
    ar: معالم التنزيل
    en: Ma'alim al-Tanzil
    translit: Maʻālim al-tanzīl
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - معالم التنزيل في تفسير القرآن
    popular-name:
      - تفسير البغوي
    english-gloss:
      - The Signposts of Revelation
      - The Landmarks of Revelation
  editions:
    - shamela: 41
      publisher: دار طيبة
      year: 1417/1997
      volumes: 8
      canonical: true
      reason: The Dar Tayba edition, the one usually cited.
    - shamela: 12217
      editor: عبد الرزاق المهدي
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1420
      volumes: 5
  ids:
    openiti: 0510IbnMascudBaghawi.Tafsir
  sources:
    - work: kashf
      at: 2/1726
      for:
        - name
        - author
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
    - work: kahhala
      at: 4/61
      for:
        - name
        - author
    - work: fihrist
      at: work_1781
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-sunna-al-baghawi
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
    translit: Sharḥ al-sunnah
  genres:
    - hadith-collections
    - hadith-commentary
  prominence: 4
  primary_hadith: true
  aliases:
    english-gloss:
      - The Explanation of the Sunna
  editions:
    - shamela: 7891
      editor: شعيب الأرنؤوط ومحمد زهير الشاويش
      publisher: المكتب الإسلامي
      place: دمشق
      year: 1403/1983
      volumes: 15
  ids:
    openiti: 0510IbnMascudBaghawi.SharhSunna
  sources:
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masabih-al-sunna
  name:
    ar: مصابيح السنة
    en: Masabih al-Sunna
    translit: Maṣābīḥ al-sunnah
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - المصابيح
    english-gloss:
      - The Lamps of the Sunna
      - The Lamps of Tradition
  editions:
    - shamela: 14119
      editor: يوسف عبد الرحمن المرعشلي ومحمد سليم إبراهيم سمارة وجمال حمدي الذهبي
      publisher: دار المعرفة
      place: بيروت
      year: 1407/1987
      volumes: 4
  ids:
    openiti: 0510IbnMascudBaghawi.MasabihSunna
  sources:
    - work: kashf
      at: 2/1698
      for:
        - name
        - author
    - work: kahhala
      at: 4/61
      for:
        - name
        - author
    - work: fihrist
      at: work_6608
      for:
        - author
  review:
    status: model-labelled

- id: al-tahdhib-al-baghawi
  name:
    ar: التهذيب في الفقه الشافعي
    en: al-Tahdhib fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    full-title:
      - التهذيب في فقه الإمام الشافعي
  editions:
    - shamela: 17885
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      year: 1418/1997
      volumes: 8
      canonical: true
      reason: The whole work; the other row holds one chapter.
    - shamela: 3637
      editor: راوية بنت أحمد الظهار
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  relations:
    abridgement-of:
      - al-taliqa-al-qadi-husayn
  ids:
    openiti: 0510IbnMascudBaghawi.TahdhibFiqhShafici
  sources:
    - work: kahhala
      at: 4/61
      for:
        - author
  review:
    status: model-labelled

- id: al-anwar-fi-shamail-al-nabi-al-mukhtar
  name:
    ar: الأنوار في شمائل النبي المختار
    en: al-Anwar fi Shama'il al-Nabi al-Mukhtar
  genres:
    - sira
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 10803
      editor: إبراهيم اليعقوبي
      publisher: دار المكتبي
      place: دمشق
      year: 1416/1995
      volumes: 2
  ids:
    openiti: 0510IbnMascudBaghawi.AnwarFiShamailNabi
  sources:
    - work: kashf
      at: 1/195
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayna-al-sahihayn-li-al-baghawi
  name:
    ar: الجمع بين الصحيحين للبغوي
    en: al-Jam bayna al-Sahihayn li-l-Baghawi
    translit: al-Jamʻ bayna al-Ṣaḥīḥayn lil-Baghawī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/599
      for:
        - name
        - author
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
    - work: kahhala
      at: 4/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-fi-al-qiraa-li-al-baghawi
  name:
    ar: الكفاية في القراءة للبغوي
    en: al-Kifaya fi al-Qira'a li-l-Baghawi
    translit: al-Kifāyah fī al-qirāʼah lil-Baghawī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 2/1499
      for:
        - name
        - author
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-al-baghawi
  name:
    ar: معجم الشيوخ للبغوي
    en: Mu'jam al-Shuyukh li-l-Baghawi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled
