- id: al-kafi-fi-tarikh-misr-al-qadim-wa-al-hadith
  name:
    ar: الكافي في تاريخ مصر القديم والحديث
    en: al-Kafi fi Tarikh Misr al-Qadim wa-l-Hadith
    translit: al-Kāfī fī tārīkh Miṣr al-qadīm wa-al-ḥadīth
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/60
      for:
        - name
        - author
  review:
    status: model-labelled
