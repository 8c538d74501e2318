- id: al-qawl-al-fasl-fi-qiyam-al-far-maqam-al-asl
  name:
    ar: القول الفصل في قيام الفرع مقام الأصل
    en: al-Qawl al-Fasl fi Qiyam al-Far Maqam al-Asl
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/157
      for:
        - name
        - author
    - work: idah
      at: 2/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-bahith-bi-qubh-umm-al-khabaith
  name:
    ar: إعلام الباحث بقبح أم الخبائث
    en: I'lam al-Bahith bi-Qubh Umm al-Khaba'ith
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled
