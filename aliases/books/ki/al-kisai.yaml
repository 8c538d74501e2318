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
      year: 1418/1998
  ids:
    openiti: 0189IbnHamzaKisai.MushtabihatQuran
  sources:
    - work: openiti
      at: 0189IbnHamzaKisai.MushtabihatQuran
      for:
        - author
    - work: shamela
      at: "29986"
      for:
        - name
        - author
  review:
    status: model-labelled
