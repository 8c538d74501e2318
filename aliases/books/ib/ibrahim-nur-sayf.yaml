- id: nukhbat-al-fikar-dirasa
  name:
    ar: "نخبة الفكر: دراسة عنها وعن منهجها"
    en: "Nukhbat al-Fikar: Dirasa anha wa-an Manhajiha"
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 4134
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  relations:
    study-of:
      - nukhbat-al-fikar
  review:
    status: model-labelled
