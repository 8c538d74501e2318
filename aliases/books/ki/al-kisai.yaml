- id: mushtabihat-al-quran-al-kisai
  name:
    ar: مشتبهات القرآن
    en: Mushtabihat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - متشابه القرآن
  editions:
    - shamela: 29986
      editor: محمد محمد داود
      publisher: دار المنار
  ids:
    openiti: 0189IbnHamzaKisai.MushtabihatQuran
  review:
    status: model-labelled
