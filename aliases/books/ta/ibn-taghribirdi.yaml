- id: al-nujum-al-zahira
  name:
    ar: النجوم الزاهرة في ملوك مصر والقاهرة
    en: al-Nujum al-Zahira
    translit: al-Nujūm al-zāhirah fī mulūk Miṣr wa-al-Qāhirah
  genres:
    - history
  prominence: 4
  aliases:
    short-title:
      - النجوم الزاهرة
    english-title:
      - History of Egypt, 1382-1469 A.D.
    english-gloss:
      - The Shining Stars in the Kings of Egypt and Cairo
      - The Brilliant Stars
  editions:
    - shamela: 11988
      publisher: وزارة الثقافة والإرشاد القومي
      volumes: 16
  ids:
    openiti: 0874IbnTaghribirdi.NujumZahira
  sources:
    - work: kashf
      at: 2/1932
      for:
        - name
        - author
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
    - work: zirikli
      at: ابن تغري بردي
      for:
        - name
        - author
    - work: fihrist
      at: work_2326
      for:
        - author
  review:
    status: model-labelled

- id: al-manhal-al-safi
  name:
    ar: المنهل الصافي والمستوفى بعد الوافي
    en: al-Manhal al-Safi
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المنهل الصافي
  editions:
    - shamela: 23156
      editor: محمد محمد أمين
      publisher: الهيئة المصرية العامة للكتاب
      volumes: 7
  relations:
    continuation-of:
      - al-wafi-bi-al-wafayat
  ids:
    openiti: 0874IbnTaghribirdi.ManhalSafi
  sources:
    - work: kashf
      at: 2/1884
      for:
        - name
        - author
    - work: hadiyya
      at: 2/560
      for:
        - author
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
    - work: zirikli
      at: ابن تغري بردي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hawadith-al-duhur
  name:
    ar: حوادث الدهور في مدى الأيام والشهور
    en: Hawadith al-Duhur
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 9807
      editor: محمد كمال الدين عز الدين
      publisher: عالم الكتب
      place: بيروت
      year: 1410/1990
      volumes: 2
  relations:
    continuation-of:
      - al-suluk-al-maqrizi
  ids:
    openiti: 0874IbnTaghribirdi.HawadithDuhur
  sources:
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
    - work: zirikli
      at: ابن تغري بردي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawrid-al-latafa
  name:
    ar: مورد اللطافة في من ولي السلطنة والخلافة
    en: Mawrid al-Latafa
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6669
      editor: نبيل محمد عبد العزيز أحمد
      publisher: دار الكتب المصرية
      place: القاهرة
      volumes: 2
  ids:
    openiti: 0874IbnTaghribirdi.MawridLatafa
  sources:
    - work: kashf
      at: 2/1901
      for:
        - author
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
    - work: zirikli
      at: ابن تغري بردي
      for:
        - name
        - author
    - work: fihrist
      at: work_527
      for:
        - author
  review:
    status: model-labelled

- id: al-dalil-al-shafi
  name:
    ar: الدليل الشافي على المنهل الصافي
    en: al-Dalil al-Shafi ala al-Manhal al-Safi
    translit: al-Dalīl al-shāfī ʻalá al-Manhal al-ṣāfī
  role: abridger
  genres:
    - biography
  prominence: 2
  relations:
    abridgement-of:
      - al-manhal-al-safi
  sources:
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: tdv
      at: ibn-tagriberdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bishara-fi-takmil-al-ishara
  name:
    ar: البشارة في تكميل الإشارة
    en: al-Bishara fi Takmil al-Ishara
    translit: al-Bishārah fī takmīl al-Ishārah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: tdv
      at: ibn-tagriberdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-sifat
  name:
    ar: حلية الصفات في الأسماء والصناعات
    en: Hilyat al-Sifat fi al-Asma wa-l-Sina'at
    translit: Ḥilyat al-ṣifāt fī al-asmāʼ wa-al-ṣināʻāt
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-ray-fi-al-tarikh
  name:
    ar: نزهة الرأي في التاريخ
    en: Nuzhat al-Ra'y fi al-Tarikh
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1942
      for:
        - name
        - author
    - work: tdv
      at: ibn-tagriberdi
      for:
        - name
        - author
  review:
    status: model-labelled
