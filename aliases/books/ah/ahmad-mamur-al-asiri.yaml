- id: mujaz-al-tarikh-al-islami
  name:
    ar: موجز التاريخ الإسلامي من عهد آدم إلى عصرنا الحاضر
    en: Mujaz al-Tarikh al-Islami
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 73353
      year: 1417/1996
  review:
    status: model-labelled
