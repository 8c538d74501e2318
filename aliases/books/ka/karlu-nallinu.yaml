- id: ilm-al-falak-tarikhuhu-inda-al-arab
  name:
    ar: علم الفلك تاريخه عند العرب في القرون الوسطى
    en: Ilm al-Falak Tarikhuhu inda al-Arab fi al-Qurun al-Wusta
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 8/137
      for:
        - name
        - author
  review:
    status: model-labelled
