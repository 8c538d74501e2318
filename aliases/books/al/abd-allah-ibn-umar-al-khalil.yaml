- id: tahdhir-al-muhtadin
  name:
    ar: تحذير المهتدين عن تكفير الموحدين
    en: Tahdhir al-Muhtadin an Takfir al-Muwahhidin
    translit: Taḥdhīr al-muhtadīn ʻan takfīr al-muwaḥḥidīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/485
      for:
        - name
        - author
    - work: idah
      at: 1/230
      for:
        - name
        - author
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
  review:
    status: model-labelled
