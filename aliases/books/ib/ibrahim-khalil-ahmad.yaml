- id: israil-wa-al-talmud
  name:
    ar: إسرائيل والتلمود
    en: Isra'il wa-l-Talmud
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 195
      publisher: مكتبة الوعي العربي
      year: 1967 CE
  review:
    status: model-labelled

- id: al-mustashriqun-wa-al-mubashshirun
  name:
    ar: المستشرقون والمبشرون في العالم العربي والإسلامي
    en: al-Mustashriqun wa-l-Mubashshirun
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1393
      publisher: دار الوعي العربي
  review:
    status: model-labelled

- id: muhammad-fi-al-tawrat-wa-al-injil-wa-al-quran
  name:
    ar: محمد في التوراة والإنجيل والقرآن
    en: Muhammad fi al-Tawrat wa-l-Injil wa-l-Qur'an
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1074
      publisher: دار المنار
      year: 1409/1989
  review:
    status: model-labelled
