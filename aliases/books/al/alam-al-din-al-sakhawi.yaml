- id: jamal-al-qurra
  name:
    ar: جمال القراء وكمال الإقراء
    en: Jamal al-Qurra
  genres:
    - quranic-sciences
    - recitation
  prominence: 2
  aliases:
    short-title:
      - جمال القراء
  editions:
    - shamela: 37653
      editor: عبد الحق عبد الدايم سيف القاضي
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1419/1999
      volumes: 2
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10460
      editor: مروان العطية ومحسن خرابة
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1418/1997
  ids:
    openiti: 0643CaliSakhawi.JamalQurra
  sources:
    - work: kashf
      at: 1/593
      for:
        - name
        - author
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
    - work: zirikli
      at: علم الدين السخاوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-wasid
  name:
    ar: فتح الوصيد في شرح القصيد
    en: Fath al-Wasid
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - فتح الوصيد
  editions:
    - shamela: 880
      editor: أحمد الزعبي
      publisher: مكتبة دار البيان
      place: الكويت
      year: 1423/2002
      volumes: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-murtab
  name:
    ar: هداية المرتاب وغاية الحفاظ والطلاب
    en: Hidayat al-Murtab
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - هداية المرتاب
    popular-name:
      - السخاوية
  editions:
    - shamela: 9831
      editor: عبد القادر الخطيب الحسني
      publisher: دار الغوثاني للدراسات القرآنية
  ids:
    openiti: 0643CaliSakhawi.HidayatMurtab
  sources:
    - work: kashf
      at: 2/2041
      for:
        - name
        - author
    - work: kahhala
      at: 7/209
      for:
        - name
        - author
    - work: zirikli
      at: علم الدين السخاوي
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-al-azim-alam-al-din-al-sakhawi
  name:
    ar: تفسير القرآن العظيم
    en: Tafsir al-Qur'an al-Azim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 533
      editor: موسى علي موسى مسعود وأشرف محمد بن عبد الله القصاص
      publisher: دار النشر للجامعات
      year: 1430/2009
      volumes: 2
  sources:
    - work: hadiyya
      at: 1/708
      for:
        - author
  review:
    status: model-labelled

- id: sifr-al-saada-wa-safir-al-ifada
  name:
    ar: سفر السعادة وسفير الإفادة
    en: Sifr al-Sa'ada wa-Safir al-Ifada
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 17823
      editor: محمد الدالي
      publisher: دار صادر
      year: 1415/1995
      volumes: 3
  ids:
    openiti: 0643CaliSakhawi.SafarSacada
  sources:
    - work: idah
      at: 2/16
      for:
        - name
        - author
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
    - work: kahhala
      at: 7/209
      for:
        - name
        - author
    - work: zirikli
      at: علم الدين السخاوي
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-mufid-wa-uddat-al-mujid
  name:
    ar: عمدة المفيد وعدة المجيد في معرفة التجويد
    en: Umdat al-Mufid wa-Uddat al-Mujid fi Ma'rifat al-Tajwid
    translit: ʻUmdat al-mufīd wa-ʻuddat al-mujīd fī maʻrifat al-tajwīd
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1171
      for:
        - author
      says:
        name: عمدة المفيد وعدة المجيد في معرفة لفظ التجويد
    - work: hadiyya
      at: 1/708
      for:
        - author
      says:
        name: عمدة المفيد وعدة المجيد في معرفة لفظ التجويد
    - work: tdv
      at: sehavi-alemuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasaid-al-sab
  name:
    ar: القصائد السبع في المدائح النبوية
    en: al-Qasa'id al-Sab fi al-Mada'ih al-Nabawiyya
    translit: al-Qaṣāʼid al-sabʻ fī al-madāʼiḥ al-nabawīyah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1327
      for:
        - name
        - author
    - work: hadiyya
      at: 1/708
      for:
        - author
    - work: zirikli
      at: علم الدين السخاوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufaddal-fi-sharh-al-mufassal
  name:
    ar: المفضل في شرح المفصل
    en: al-Mufaddal fi Sharh al-Mufassal
    translit: al-Mufaḍḍal fī sharḥ al-Mufaṣṣal
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
    - work: zirikli
      at: علم الدين السخاوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munir-al-dayaji
  name:
    ar: منير الدياجي في شرح الأحاجي
    en: Munir al-Dayaji fi Sharh al-Ahaji
    translit: Munīr al-dayājī fī sharḥ al-Aḥājī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-muhajat-wa-mutammim-mahamm-arbab-al-hajat
  sources:
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
    - work: zirikli
      at: علم الدين السخاوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasila-ila-kashf-al-aqila
  name:
    ar: الوسيلة إلى كشف العقيلة
    en: al-Wasila ila Kashf al-Aqila
    translit: al-Wasīlah ilá kashf al-ʻAqīlah
  genres:
    - quranic-sciences
  prominence: 2
  relations:
    commentary-on:
      - aqilat-atrab-al-qasaid
  sources:
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
    - work: fihrist
      at: work_7577
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-waqqad-fi-al-itiqad
  name:
    ar: الكوكب الوقاد في الاعتقاد
    en: al-Kawkab al-Waqqad fi al-I'tiqad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/708
      for:
        - author
      says:
        name: الكوكب الوقاد في تصحيح الاعتقاد
    - work: kashf
      at: 2/1523
      for:
        - name
        - author
  review:
    status: model-labelled
