- id: al-masail-al-muhimma-wa-l-fawaid-al-jamma-fima-yatlubuhu-al-mar
  name:
    ar: المسائل المهمة والفوائد الجمة فيما يطلبه المرء لما أهمه
    en: al-Masa'il al-Muhimma wa-l-Fawa'id al-Jamma fima Yatlubuhu al-Mar li-ma Ahammahu
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 12/269
      for:
        - name
        - author
    - work: hadiyya
      at: 2/454
      for:
        - author
  review:
    status: model-labelled
