- id: al-maqsad-al-arshad-fi-dhikr-man-rawa-an-ahmad
  name:
    ar: المقصد الأرشد في ذكر من روى عن أحمد
    en: al-Maqsad al-Arshad fi Dhikr Man Rawa an Ahmad
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/262
      for:
        - name
        - author
  review:
    status: model-labelled
