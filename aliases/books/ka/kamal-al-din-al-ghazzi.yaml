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

- id: al-uqud-al-jawhariyya
  name:
    ar: العقود الجوهرية في حل الألفاظ الآجرومية
    en: al-Uqud al-Jawhariyya fi Hall al-Alfaz al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 11/222
      for:
        - name
        - author
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
    - work: idah
      at: 2/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-kamaliyya
  name:
    ar: التذكرة الكمالية
    en: al-Tadhkira al-Kamaliyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/222
      for:
        - name
        - author
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
    - work: idah
      at: 1/276
      for:
        - name
        - author
  review:
    status: model-labelled
