- id: amali-al-zaranjari
  name:
    ar: أمالي الزرنجري
    en: Amali al-Zaranjari
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/74
      for:
        - name
        - author
    - work: kashf
      at: 1/164
      for:
        - name
        - author
  review:
    status: model-labelled
