- id: al-kanz-al-akbar-taqi-al-din-ibn-qadi-ajlun
  name:
    ar: الكنز الأكبر في الأمر بالمعروف والنهي عن المنكر
    en: al-Kanz al-Akbar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132427
  ids:
    openiti: 0928IbnQadiCajlun.KanzAkbar
  review:
    status: model-labelled
