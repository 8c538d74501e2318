- id: al-jawahir-al-badia-fi-ilm-al-tabia
  name:
    ar: الجواهر البديعة في علم الطبيعة
    en: al-Jawahir al-Badi'a fi Ilm al-Tabi'a
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/160
      for:
        - name
        - author
    - work: idah
      at: 1/375
      for:
        - name
        - author
  review:
    status: model-labelled
