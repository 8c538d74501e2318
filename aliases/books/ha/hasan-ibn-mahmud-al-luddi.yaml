- id: lawaih-al-farah
  name:
    ar: لوائح الفرح بالطالع السعيد المشتملة على الذكر والبسملة والتحميد
    en: Lawa'ih al-Farah bi-l-Tali al-Sa'id al-Mushtamila ala al-Dhikr wa-l-Basmala wa-l-Tahmid
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/293
      for:
        - name
        - author
    - work: hadiyya
      at: 1/296
      for:
        - name
        - author
  review:
    status: model-labelled
