- id: itiqad-ahl-al-sunna-wa-al-jamaa-li-adi-ibn-musafir
  name:
    ar: اعتقاد أهل السنة والجماعة لعدي بن مسافر
    en: I'tiqad Ahl al-Sunna wa-l-Jama'a li-Adi ibn Musafir
    translit: Iʻtiqād ahl al-sunnah wa-al-jamāʻah li-ʻAdī ibn Musāfir
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/275
      for:
        - name
        - author
  review:
    status: model-labelled
