- id: al-tuhfa-al-saniyya-bi-asma-al-bilad-al-misriyya
  name:
    ar: التحفة السنية بأسماء البلاد المصرية
    en: al-Tuhfa al-Saniyya bi-Asma al-Bilad al-Misriyya
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 13/201
      for:
        - name
        - author
  review:
    status: model-labelled
