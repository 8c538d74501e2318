- id: tabsirat-dhawi-al-albab-fi-marifat-tahqiq-al-nisab
  name:
    ar: تبصرة ذوي الألباب في معرفة تحقيق النصاب
    en: Tabsirat Dhawi al-Albab fi Ma'rifat Tahqiq al-Nisab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/106
      for:
        - name
        - author
  review:
    status: model-labelled
