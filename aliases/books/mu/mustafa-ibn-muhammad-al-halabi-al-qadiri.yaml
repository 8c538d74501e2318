- id: al-fath-al-mubin
  name:
    ar: الفتح المبين في ذكر أسماء الصحابة البدريين
    en: al-Fath al-Mubin fi Dhikr Asma al-Sahaba al-Badriyyin
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/279
      for:
        - name
        - author
    - work: hadiyya
      at: 2/452
      for:
        - name
        - author
    - work: idah
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled
