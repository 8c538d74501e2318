- id: irshad-al-khill
  name:
    ar: إرشاد الخل لتحقيق الساعة بربع الشعاع والظل
    en: Irshad al-Khill li-Tahqiq al-Sa'a bi-Rub al-Shu'a wa-l-Zill
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/229
      for:
        - name
        - author
    - work: hadiyya
      at: 1/573
      for:
        - name
        - author
  review:
    status: model-labelled
