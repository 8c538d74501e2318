- id: nasamat-al-ashar-fi-dhikr-bad-awliya-allah-al-akhyar
  name:
    ar: نسمات الأسحار في ذكر بعض أولياء الله الأخيار
    en: Nasamat al-Ashar fi Dhikr Ba'd Awliya Allah al-Akhyar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/158
      for:
        - author
    - work: idah
      at: 2/645
      for:
        - name
        - author
  review:
    status: model-labelled
