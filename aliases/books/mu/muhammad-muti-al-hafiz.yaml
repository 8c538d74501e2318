- id: idafat-li-al-nat-al-akmal
  name:
    ar: إضافات للنعت الأكمل لأصحاب الإمام أحمد بن حنبل
    en: Idafat li-l-Na't al-Akmal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 147072
      publisher: دار الفكر
      place: دمشق
      year: 1402/1982
  relations:
    continuation-of:
      - al-nat-al-akmal
  review:
    status: model-labelled
