- id: hidayat-al-akyas-ila-irfan-asrar-lubb-al-asas
  name:
    ar: هداية الأكياس إلى عرفان أسرار لب الأساس
    en: Hidayat al-Akyas ila Irfan Asrar Lubb al-Asas
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/141
      for:
        - name
        - author
  review:
    status: model-labelled
