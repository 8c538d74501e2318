- id: al-fawaid-hamza-ibn-muhammad-al-dihqan
  name:
    ar: الفوائد لحمزة بن محمد الدهقان
    en: al-Fawa'id li-Hamza ibn Muhammad al-Dihqan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/81
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
  review:
    status: model-labelled
