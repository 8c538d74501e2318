- id: al-laali-al-durriyya-fi-al-ajwiba-al-diniyya
  name:
    ar: اللآلي الدرية في الأجوبة الدينية
    en: al-La'ali al-Durriyya fi al-Ajwiba al-Diniyya
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 3/226
      for:
        - name
        - author
  review:
    status: model-labelled
