- id: tarikh-misr-fi-ahd-al-khidiw-ismail-basha
  name:
    ar: تاريخ مصر في عهد الخديو إسماعيل باشا
    en: Tarikh Misr fi Ahd al-Khidiw Isma'il Basha
    translit: Tārīkh Miṣr fī ʻahd al-Khidīw Ismāʻīl Bāshā
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1346IlyasAyyubi.MisrKhadiwiIsmacil
  sources:
    - work: openiti
      at: 1346IlyasAyyubi.MisrKhadiwiIsmacil
      for:
        - name
        - author
  review:
    status: model-labelled
