- id: al-tawqiat-al-falakiyya
  name:
    ar: التوقيعات الفلكية
    en: al-Tawqi'at al-Falakiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/286
      for:
        - name
        - author
    - work: hadiyya
      at: 1/166
      for:
        - name
        - author
  review:
    status: model-labelled
