- id: al-qawl-bi-ma-lam-yusbaq-bihi-qawl
  name:
    ar: القول بما لم يسبق به قول
    en: al-Qawl bi-ma Lam Yusbaq bihi Qawl
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1107
  review:
    status: model-labelled

- id: taghayyur-al-ajal-wa-atharuhu-fi-al-duyun
  name:
    ar: تغير الأجل وأثره في الديون
    en: Taghayyur al-Ajal wa-Atharuhu fi al-Duyun
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30099
  review:
    status: model-labelled

- id: fiqh-al-handasa-al-maliyya-al-islamiyya
  name:
    ar: فقه الهندسة المالية الإسلامية
    en: Fiqh al-Handasa al-Maliyya al-Islamiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1111
  review:
    status: model-labelled

- id: mukhtasar-al-mughalatat-al-mantiqiyya
  name:
    ar: مختصر المغالطات المنطقية
    en: Mukhtasar al-Mughalatat al-Mantiqiyya
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 1113
  relations:
    abridgement-of:
      - al-mughalatat-al-mantiqiyya
  review:
    status: model-labelled
