- id: al-iqd-al-thamin-al-fasi
  name:
    ar: العقد الثمين في تاريخ البلد الأمين
    en: al-Iqd al-Thamin
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - العقد الثمين
  editions:
    - shamela: 20989
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1998 CE
      volumes: 7
  ids:
    openiti: 0832TaqiFasi.CiqdThamin
  sources:
    - work: kashf
      at: 2/1150
      for:
        - name
        - author
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kahhala
      at: 8/300
      for:
        - name
        - author
    - work: zirikli
      at: الفاسي
      for:
        - author
    - work: fihrist
      at: work_41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-gharam
  name:
    ar: شفاء الغرام بأخبار البلد الحرام
    en: Shifa al-Gharam
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - شفاء الغرام
  editions:
    - shamela: 8362
      publisher: دار الكتب العلمية
      year: 1421/2000
      volumes: 2
  ids:
    openiti: 0832TaqiFasi.ShifaGharam
  sources:
    - work: kashf
      at: 2/1051
      for:
        - author
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: kahhala
      at: 8/300
      for:
        - name
        - author
    - work: zirikli
      at: الفاسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-taqyid
  name:
    ar: ذيل التقييد في رواة السنن والأسانيد
    en: Dhayl al-Taqyid
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 8884
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1410/1990
      volumes: 2
  relations:
    continuation-of:
      - al-taqyid-ibn-nuqta
  ids:
    openiti: 0832TaqiFasi.DhaylTaqyid
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - author
    - work: kahhala
      at: 8/300
      for:
        - author
  review:
    status: model-labelled

- id: al-muqni-min-akhbar-al-muluk-wa-al-khulafa-wa-wulat-makka-al-shurafa
  name:
    ar: المقنع من أخبار الملوك والخلفاء وولاة مكة الشرفاء
    en: al-Muqni min Akhbar al-Muluk wa-l-Khulafa wa-Wulat Makka al-Shurafa
    translit: al-Muqniʻ min akhbār al-mulūk wa-al-khulafāʼ wa-wulāt Makkah al-shurafāʼ
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0832TaqiFasi.Muqnic
  sources:
    - work: zirikli
      at: الفاسي
      for:
        - name
        - author
    - work: tdv
      at: fasi-takiyyuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_11163
      for:
        - name
        - author
    - work: openiti
      at: 0832TaqiFasi.Muqnic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-kiram-bi-akhbar-al-balad-al-haram
  name:
    ar: تحفة الكرام بأخبار البلد الحرام
    en: Tuhfat al-Kiram bi-Akhbar al-Balad al-Haram
    translit: Tuḥfat al-kirām bi-akhbār al-Balad al-Ḥarām
  role: abridger
  genres:
    - history
  prominence: 2
  relations:
    abridgement-of:
      - shifa-al-gharam
  sources:
    - work: kashf
      at: 1/372
      for:
        - name
        - author
    - work: hadiyya
      at: 2/187
      for:
        - author
    - work: zirikli
      at: الفاسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahsil-al-maram
  name:
    ar: تحصيل المرام من تاريخ البلد الحرام
    en: Tahsil al-Maram min Tarikh al-Balad al-Haram
    translit: Taḥṣīl al-marām min tārīkh al-Balad al-Ḥarām
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: idah
      at: 1/236
      for:
        - author
      says:
        name: تحصيل المرام في تاريخ البلد الحرام
    - work: zirikli
      at: الفاسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ujalat-al-qira
  name:
    ar: عجالة القرى للراغب في تاريخ أم القرى
    en: Ujalat al-Qira li-l-Raghib fi Tarikh Umm al-Qura
    translit: ʻUjālat al-qirá lil-rāghib fī tārīkh Umm al-Qurá
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/187
      for:
        - name
        - author
    - work: zirikli
      at: الفاسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-al-mukhtar
  name:
    ar: المنتخب المختار
    en: al-Muntakhab al-Mukhtar
    translit: al-Muntakhab al-mukhtār
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0832TaqiFasi.MuntakhabMukhtar
  sources:
    - work: openiti
      at: 0832TaqiFasi.MuntakhabMukhtar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhur-al-muqtatafa
  name:
    ar: الزهور المقتطفة من تاريخ مكة المشرفة
    en: al-Zuhur al-Muqtatafa min Tarikh Makka al-Musharrafa
    translit: al-Zuhūr al-muqtaṭafah min tārīkh Makkah al-musharrafah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0832TaqiFasi.ZuhurMuqtatafa
  sources:
    - work: openiti
      at: 0832TaqiFasi.ZuhurMuqtatafa
      for:
        - name
        - author
  review:
    status: model-labelled
