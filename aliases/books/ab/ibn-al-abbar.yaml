- id: al-takmila-li-kitab-al-sila
  name:
    ar: التكملة لكتاب الصلة
    en: al-Takmila li-Kitab al-Sila
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6608
      editor: عبد السلام الهراس
      publisher: دار الفكر
      year: 1415/1995
      volumes: 4
  relations:
    continuation-of:
      - al-sila-ibn-bashkuwal
  ids:
    openiti: 0658IbnAbbar.TakmilaLiSila
  sources:
    - work: hadiyya
      at: 2/127
      for:
        - author
  review:
    status: model-labelled

- id: al-hulla-al-siyara
  name:
    ar: الحلة السيراء
    en: al-Hulla al-Siyara
  genres:
    - biography
    - literature
  prominence: 2
  editions:
    - shamela: 6630
      editor: حسين مؤنس
      publisher: دار المعارف
      place: القاهرة
      year: 1985 CE
      volumes: 1
  ids:
    openiti: 0658IbnAbbar.HullaSiyara
  sources:
    - work: idah
      at: 1/419
      for:
        - name
        - author
    - work: hadiyya
      at: 2/127
      for:
        - name
        - author
    - work: kahhala
      at: 10/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itab-al-kuttab
  name:
    ar: إعتاب الكتاب
    en: I'tab al-Kuttab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8190
      editor: صالح الأشتر
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1380/1961
      volumes: 1
  sources:
    - work: idah
      at: 1/97
      for:
        - name
        - author
    - work: hadiyya
      at: 2/127
      for:
        - name
        - author
    - work: kahhala
      at: 10/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-qadim
  name:
    ar: تحفة القادم
    en: Tuhfat al-Qadim
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 26108
      publisher: دار الغرب الإسلامي
      year: 1406/1986
  ids:
    openiti: 0658IbnAbbar.TuhfatQadim
  sources:
    - work: hadiyya
      at: 2/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-ashab-al-qadi-abi-ali-al-sadafi
  name:
    ar: معجم أصحاب القاضي أبي علي الصدفي
    en: Mu'jam Ashab al-Qadi Abi Ali al-Sadafi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 28740
      publisher: مكتبة الثقافة الدينية
      year: 1420/2000
  ids:
    openiti: 0658IbnAbbar.MucjamAshab
  sources:
    - work: openiti
      at: 0658IbnAbbar.MucjamAshab
      for:
        - author
    - work: shamela
      at: "28740"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-simt
  name:
    ar: درر السمط في خبر السبط
    en: Durar al-Simt fi Khabar al-Sibt
    translit: Durar al-simṭ fī khabar al-sibṭ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0658IbnAbbar.DurarSamt
  sources:
    - work: hadiyya
      at: 2/127
      for:
        - author
      says:
        name: درر السمط في مناقب السبط
    - work: fihrist
      at: work_1050
      for:
        - name
        - author
    - work: openiti
      at: 0658IbnAbbar.DurarSamt
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-mutarif-fi-al-mutalif-wa-l-mukhtalif
  name:
    ar: هداية المعترف في المؤتلف والمختلف
    en: Hidayat al-Mu'tarif fi al-Mu'talif wa-l-Mukhtalif
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/127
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
