- id: daf-madarr-al-abdan
  name:
    ar: دفع مضار الأبدان بأرض مصر
    en: Daf Madarr al-Abdan
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
