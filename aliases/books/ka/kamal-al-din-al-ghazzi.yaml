- id: al-nat-al-akmal
  name:
    ar: النعت الأكمل لأصحاب الإمام أحمد بن حنبل
    en: al-Na't al-Akmal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 147073
      editor: محمد مطيع الحافظ ونزار أباظة
      publisher: دار الفكر
      place: دمشق
      year: 1402/1982
  sources:
    - work: kahhala
      at: 11/222
      for:
        - name
        - author
  review:
    status: model-labelled
