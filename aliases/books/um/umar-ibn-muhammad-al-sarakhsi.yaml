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
        - author
      says:
        name: الاعتصام
  review:
    status: model-labelled

- id: al-asila-fi-al-khilaf-wa-l-nazar
  name:
    ar: الأسئلة في الخلاف والنظر
    en: al-As'ila fi al-Khilaf wa-l-Nazar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/315
      for:
        - name
        - author
    - work: hadiyya
      at: 1/782
      for:
        - name
        - author
  review:
    status: model-labelled
