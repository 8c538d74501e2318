- id: al-thabt-al-musan
  name:
    ar: الثبت المصان بذكر سلالة سيد ولد عدنان
    en: al-Thabt al-Musan bi-Dhikr Sulalat Sayyid Walad Adnan
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: idah
      at: 1/345
      for:
        - name
        - author
  review:
    status: model-labelled
