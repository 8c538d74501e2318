- id: muntaha-al-ilmam-fi-ahadith-al-ahkam
  name:
    ar: منتهى الإلمام في أحاديث الأحكام
    en: Muntaha al-Ilmam fi Ahadith al-Ahkam
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/89
      for:
        - name
        - author
  review:
    status: model-labelled
