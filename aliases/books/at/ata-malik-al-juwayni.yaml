- id: tarikh-i-jahangushay
  name:
    ar: تاريخ جهانكشاي
    en: Tarikh-i Jahangushay
    translit: Tārīkh-i jahāngushāy
  language: fa
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The History of the World-Conqueror
      - "Genghis Khan: The History of the World Conqueror"
  translations:
    - language: ru
      title: Чингисхан. История завоевателя мира
  review:
    status: model-labelled
