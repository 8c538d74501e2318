- id: al-mughrib-fi-akhbar-mahasin-ahl-al-maghrib
  name:
    ar: المغرب في أخبار محاسن أهل المغرب
    en: al-Mughrib fi Akhbar Mahasin Ahl al-Maghrib
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/239
      for:
        - name
        - author
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
  review:
    status: model-labelled
