- id: al-fusul-al-luluiyya
  name:
    ar: الفصول اللؤلؤية
    en: al-Fusul al-Lu'lu'iyya
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/25
      for:
        - name
        - author
    - work: kahhala
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-afkar
  name:
    ar: هداية الأفكار
    en: Hidayat al-Afkar
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled
