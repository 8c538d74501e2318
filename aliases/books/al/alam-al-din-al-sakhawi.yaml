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
      editor: عبد الحق
      publisher: مؤسسة الكتب الثقافية
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10460
      publisher: المأمون
  ids:
    openiti: 0643CaliSakhawi.JamalQurra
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
  relations:
    commentary-on:
      - al-shatibiyya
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
      publisher: دار الغوثاني للدراسات القرآنية
  ids:
    openiti: 0643CaliSakhawi.HidayatMurtab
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
  ids:
    openiti: 0643CaliSakhawi.SafarSacada
  review:
    status: model-labelled
