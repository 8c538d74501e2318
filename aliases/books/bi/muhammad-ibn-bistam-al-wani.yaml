- id: arais-al-quran-wa-nafais-al-furqan-wa-faradis-al-jinan
  name:
    ar: عرائس القرآن ونفائس الفرقان وفراديس الجنان
    en: Ara'is al-Qur'an wa-Nafa'is al-Furqan wa-Faradis al-Jinan
    translit: ʻArāʼis al-Qurʼān wa-nafāʼis al-Furqān wa-farādīs al-jinān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: mehmed-efendi-vani
      for:
        - name
        - author
  review:
    status: model-labelled
