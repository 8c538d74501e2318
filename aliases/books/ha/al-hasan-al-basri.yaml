- id: fadail-makka-al-hasan-al-basri
  name:
    ar: فضائل مكة والسكن فيها
    en: Fada'il Makka wa al-Sakan fiha
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فضائل مكة
  editions:
    - shamela: 5722
  ids:
    openiti: 0110HasanBasri.FadailMakka
  review:
    status: model-labelled
