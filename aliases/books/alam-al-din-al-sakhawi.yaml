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
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10460
      publisher: المأمون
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
  review:
    status: model-labelled
