- id: kashf-al-asrar-an-ilm-huruf-al-ghubar
  name:
    ar: كشف الأسرار عن علم حروف الغبار
    en: Kashf al-Asrar an Ilm Huruf al-Ghubar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
  review:
    status: model-labelled
