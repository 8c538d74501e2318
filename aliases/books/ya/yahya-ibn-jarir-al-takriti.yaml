- id: al-mukhtar-min-kutub-al-ikhtiyarat-al-falakiyya
  name:
    ar: المختار من كتب الاختيارات الفلكية
    en: al-Mukhtar min Kutub al-Ikhtiyarat al-Falakiyya
    translit: al-Mukhtār min kutub al-ikhtiyārāt al-falakīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1624
      for:
        - name
        - author
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
  review:
    status: model-labelled
