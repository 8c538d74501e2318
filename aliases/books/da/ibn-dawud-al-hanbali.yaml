- id: al-kanz-al-akbar-ibn-dawud-al-hanbali
  name:
    ar: الكنز الأكبر من الأمر بالمعروف والنهي عن المنكر
    en: al-Kanz al-Akbar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36110
  ids:
    openiti: 0856IbnDawudHanbali.KanzAkbar
  review:
    status: model-labelled
