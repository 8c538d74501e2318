- id: al-qasida-al-nuniyya-li-khidr-bak
  name:
    ar: القصيدة النونية لخضر بك
    en: al-Qasida al-Nuniyya li-Khidr Bak
    translit: al-Qaṣīdah al-nūnīyah li-Khiḍr Bak
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: hizir-bey
      for:
        - name
        - author
  review:
    status: model-labelled
