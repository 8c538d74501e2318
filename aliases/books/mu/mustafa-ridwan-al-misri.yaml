- id: hidayat-al-janan-fi-ilm-al-mizan
  name:
    ar: هداية الجنان في علم الميزان
    en: Hidayat al-Janan fi Ilm al-Mizan
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 12/251
      for:
        - name
        - author
  review:
    status: model-labelled
