- id: al-ikmal-ibn-makula
  name:
    ar: الإكمال في رفع الارتياب
    en: al-Ikmal fi Raf al-Irtiyab
    translit: al-Ikmāl fī rafʻ al-irtiyāb
  genres:
    - biography
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الإكمال
    full-title:
      - الإكمال في رفع الارتياب عن المؤتلف والمختلف في الأسماء والكنى والأنساب
  editions:
    - shamela: 843
      editor: المعلمي
      canonical: true
      reason: Al-Mu'allimi's Hyderabad edition, the one usually cited.
    - shamela: 22659
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411/1990
  ids:
    openiti: 0475IbnMakula.IkmalFiRafcIrtiyab
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-mustamirr-al-awham
  name:
    ar: تهذيب مستمر الأوهام على ذوي المعرفة وأولي الأفهام
    en: Tahdhib Mustamirr al-Awham
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تهذيب مستمر الأوهام
  editions:
    - shamela: 1250
      editor: أبو عاصم الشوامي
      publisher: المكتبة العمرية
      year: 1444/2022
    - shamela: 5798
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1410/1990
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  ids:
    openiti: 0475IbnMakula.TahdhibMustamirr
  sources:
    - work: kahhala
      at: 7/257
      for:
        - author
  review:
    status: model-labelled

- id: mufakharat-al-qalam-wa-al-sayf-wa-al-dinar
  name:
    ar: مفاخرة القلم والسيف والدينار
    en: Mufakharat al-Qalam wa-l-Sayf wa-l-Dinar
    translit: Mufākharat al-qalam wa-al-sayf wa-al-dīnār
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1758
      for:
        - name
        - author
    - work: kahhala
      at: 7/257
      for:
        - name
        - author
    - work: tdv
      at: ibn-makula
      for:
        - name
        - author
  review:
    status: model-labelled
