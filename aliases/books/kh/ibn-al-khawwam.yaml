- id: al-fawaid-al-bahaiyya
  name:
    ar: الفوائد البهائية في القواعد الحسابية
    en: al-Fawa'id al-Baha'iyya fi al-Qawa'id al-Hisabiyya
    translit: al-Fawāʼid al-Bahāʼīyah fī al-qawāʻid al-ḥisābīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1296
      for:
        - name
        - author
    - work: kahhala
      at: 6/126
      for:
        - name
        - author
    - work: tdv
      at: ibnul-havvam
      for:
        - name
        - author
  review:
    status: model-labelled
