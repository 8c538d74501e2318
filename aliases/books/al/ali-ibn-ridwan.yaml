- id: daf-madarr-al-abdan
  name:
    ar: دفع مضار الأبدان بأرض مصر
    en: Daf Madarr al-Abdan
  genres:
    - medicine
  prominence: 2
  sources:
    - work: idah
      at: 1/474
      for:
        - name
        - author
    - work: kahhala
      at: 7/94
      for:
        - name
        - author
  review:
    status: model-labelled
