- id: tariq-al-hidaya
  name:
    ar: طريق الهداية مبادئ ومقدمات علم التوحيد عند أهل السنة والجماعة
    en: Tariq al-Hidaya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11740
      year: 1427/2006
  review:
    status: model-labelled

- id: fiqh-al-awlawiyyat-fi-al-khitab-al-salafi
  name:
    ar: فقه الأولويات في الخطاب السلفي المعاصر بعد الثورة
    en: Fiqh al-Awlawiyyat fi al-Khitab al-Salafi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 14468
      publisher: دار اليسر
      year: 1433/2012
  review:
    status: model-labelled

- id: fiqh-al-nawazil-li-al-aqalliyyat-al-muslima
  name:
    ar: فقه النوازل للأقليات المسلمة
    en: Fiqh al-Nawazil li-l-Aqalliyyat al-Muslima
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17800
      publisher: دار اليسر
      place: القاهرة
      year: 1434/2013
      volumes: 2
  review:
    status: model-labelled
