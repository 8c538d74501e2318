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
