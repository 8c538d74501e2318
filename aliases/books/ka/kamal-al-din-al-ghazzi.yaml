- id: al-nat-al-akmal
  name:
    ar: النعت الأكمل لأصحاب الإمام أحمد بن حنبل
    en: al-Na't al-Akmal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 147073
  review:
    status: model-labelled
