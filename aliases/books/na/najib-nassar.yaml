- id: al-sihyuniyya-li-najib-nassar
  name:
    ar: الصهيونية لنجيب نصار
    en: al-Sihyuniyya li-Najib Nassar
    translit: al-Ṣihyūnīyah li-Najīb Naṣṣār
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1368NajibNassar.Sahyuniyya
  sources:
    - work: openiti
      at: 1368NajibNassar.Sahyuniyya
      for:
        - name
        - author
  review:
    status: model-labelled
