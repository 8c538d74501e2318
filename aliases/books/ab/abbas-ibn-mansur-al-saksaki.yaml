- id: al-burhan-fi-marifat-aqaid-ahl-al-adyan
  name:
    ar: البرهان في معرفة عقائد أهل الأديان
    en: al-Burhan fi Ma'rifat Aqa'id Ahl al-Adyan
  genres:
    - sects
  prominence: 2
  sources:
    - work: kahhala
      at: 5/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/437
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled
