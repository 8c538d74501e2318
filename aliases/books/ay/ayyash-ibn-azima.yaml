- id: al-istidrak-wa-l-ziyada-ala-kitab-al-ifada
  name:
    ar: الاستدراك والزيادة على كتاب الإفادة
    en: al-Istidrak wa-l-Ziyada ala Kitab al-Ifada
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
  review:
    status: model-labelled
