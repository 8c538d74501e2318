- id: al-itisam-fi-al-khilaf
  name:
    ar: الاعتصام في الخلاف
    en: al-I'tisam fi al-Khilaf
    translit: al-Iʻtiṣām fī al-khilāf
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/119
      for:
        - name
        - author
    - work: hadiyya
      at: 1/782
      for:
        - name
        - author
    - work: kahhala
      at: 7/315
      for:
        - name
        - author
  review:
    status: model-labelled
