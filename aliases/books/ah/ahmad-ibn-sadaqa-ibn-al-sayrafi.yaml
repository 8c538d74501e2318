- id: unwan-maani-nukhbat-al-fikar
  name:
    ar: عنوان معاني نخبة الفكر
    en: Unwan Ma'ani Nukhbat al-Fikar
    translit: ʻUnwān maʻānī Nukhbat al-fikar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/137
      for:
        - author
    - work: kahhala
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled
