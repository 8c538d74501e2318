- id: al-istidrak-ala-al-istiab
  name:
    ar: الاستدراك على الاستيعاب
    en: al-Istidrak ala al-Isti'ab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 996
      editor: حنان الحداد
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1429/2008
      volumes: 2
  relations:
    continuation-of:
      - al-istiab
  ids:
    openiti: 0544IbnAmin.Istidrak
  sources:
    - work: openiti
      at: 0544IbnAmin.Istidrak
      for:
        - author
    - work: shamela
      at: "996"
      for:
        - name
        - author
  review:
    status: model-labelled
