- id: al-kura-wa-al-ustuwana
  name:
    ar: الكرة والأسطوانة
    en: al-Kura wa-l-Ustuwana
  language: grc
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Sphere and Cylinder
  sources:
    - work: kashf
      at: 2/1452
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taksir-al-daira
  name:
    ar: تكسير الدائرة
    en: Taksir al-Da'ira
    translit: Taksīr al-dāʼirah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_10673
      for:
        - name
        - author
  review:
    status: model-labelled
