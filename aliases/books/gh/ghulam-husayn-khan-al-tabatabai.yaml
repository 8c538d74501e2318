- id: siyar-al-mutaakhkhirin
  name:
    ar: سير المتأخرين
    en: Siyar al-Muta'akhkhirin
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
