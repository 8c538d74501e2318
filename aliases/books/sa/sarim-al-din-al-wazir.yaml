- id: al-fusul-al-luluiyya
  name:
    ar: الفصول اللؤلؤية
    en: al-Fusul al-Lu'lu'iyya
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: hidayat-al-afkar
  name:
    ar: هداية الأفكار
    en: Hidayat al-Afkar
  genres:
    - zaydi-fiqh
  prominence: 1
  review:
    status: model-labelled
