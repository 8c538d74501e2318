- id: kashf-al-ghubar
  name:
    ar: كشف الغبار عن الإشارة فيما بقي من عمر هذه الدار
    en: Kashf al-Ghubar an al-Ishara fima Baqiya min Umr Hadhihi al-Dar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/114
      for:
        - name
        - author
    - work: hadiyya
      at: 1/548
      for:
        - author
      says:
        name: كشف الغبار عن الإشارات فيما بقى من عمر هذه الدار
  review:
    status: model-labelled
