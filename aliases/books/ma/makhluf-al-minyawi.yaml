- id: tatbiq-al-qanun-al-madani
  name:
    ar: تطبيق القانون المدني على مذهب الإمام مالك
    en: Tatbiq al-Qanun al-Madani ala Madhhab al-Imam Malik
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/212
      for:
        - name
        - author
  review:
    status: model-labelled
