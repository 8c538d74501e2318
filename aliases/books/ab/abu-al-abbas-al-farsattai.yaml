- id: al-qisma-wa-usul-al-aradin
  name:
    ar: القسمة وأصول الأرضين
    en: al-Qisma wa-Usul al-Aradin
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
