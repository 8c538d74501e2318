- id: al-jawhar-al-maknun-fi-al-hisab-al-masun
  name:
    ar: الجوهر المكنون في الحساب المصون
    en: al-Jawhar al-Maknun fi al-Hisab al-Masun
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/532
      for:
        - name
        - author
  review:
    status: model-labelled
