- id: al-durar-al-manzuma-fi-al-mujizat-al-nabawiyya
  name:
    ar: الدرر المنظومة في المعجزات النبوية
    en: al-Durar al-Manzuma fi al-Mu'jizat al-Nabawiyya
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 3/267
      for:
        - name
        - author
  review:
    status: model-labelled
