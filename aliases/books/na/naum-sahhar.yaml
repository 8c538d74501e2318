- id: ahsan-al-asalib-li-insha-al-sukuk-wa-l-makatib
  name:
    ar: أحسن الأساليب لإنشاء الصكوك والمكاتيب
    en: Ahsan al-Asalib li-Insha al-Sukuk wa-l-Makatib
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riwayat-latif-wa-khushaba
  name:
    ar: رواية لطيف وخوشابا
    en: Riwayat Latif wa-Khushaba
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/112
      for:
        - name
        - author
  review:
    status: model-labelled
