- id: diwan-al-sayyid-al-himyari
  name:
    ar: ديوان السيد الحميري
    en: Diwan al-Sayyid al-Himyari
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
