- id: al-mikanika-al-ibtidaiyya
  name:
    ar: الميكانيكا الابتدائية للمدارس الثانوية
    en: al-Mikanika al-Ibtida'iyya li-l-Madaris al-Thanawiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/79
      for:
        - name
        - author
  review:
    status: model-labelled
