- id: al-hadiyya-al-tawfiqiyya
  name:
    ar: الهدية التوفيقية في تاريخ الأمة القبطية
    en: al-Hadiyya al-Tawfiqiyya fi Tarikh al-Umma al-Qibtiyya
    translit: al-Hadīyah al-Tawfīqīyah fī tārīkh al-ummah al-Qibṭīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 2/726
      for:
        - name
        - author
    - work: kahhala
      at: 3/95
      for:
        - name
        - author
  review:
    status: model-labelled
