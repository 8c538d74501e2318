- id: al-qawl-bi-ma-lam-yusbaq-bihi-qawl
  name:
    ar: القول بما لم يسبق به قول
    en: al-Qawl bi-ma Lam Yusbaq bihi Qawl
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1107
      publisher: دار الحضارة
      place: الرياض
      year: 1443/2022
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
      publisher: دار الحضارة
      place: الرياض
      year: 1443/2022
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
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1436/2015
  review:
    status: model-labelled

- id: mukhtasar-al-mughalatat-al-mantiqiyya
  name:
    ar: مختصر المغالطات المنطقية
    en: Mukhtasar al-Mughalatat al-Mantiqiyya
  role: abridger
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 1113
      publisher: دار الحضارة
      place: الرياض
      year: 1443/2022
  relations:
    abridgement-of:
      - al-mughalatat-al-mantiqiyya
  review:
    status: model-labelled
