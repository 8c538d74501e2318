- id: al-rawd-al-atir-fima-tayassara
  name:
    ar: الروض العاطر فيما تيسر من أخبار القرن السابع إلى ختام القرن العاشر
    en: al-Rawd al-Atir fima Tayassara min Akhbar al-Qarn al-Sabi ila Khitam al-Qarn al-Ashir
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/50
      for:
        - author
    - work: hadiyya
      at: 2/481
      for:
        - author
      says:
        name: الروض العاطر فيما تيسر من اخبار أهل القرن السابع إلى ختام القرن العاشر
  review:
    status: model-labelled

- id: nuzhat-al-khatir-wa-bahjat-al-nazir
  name:
    ar: نزهة الخاطر وبهجة الناظر
    en: Nuzhat al-Khatir wa-Bahjat al-Nazir
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/481
      for:
        - name
        - author
    - work: idah
      at: 2/638
      for:
        - name
        - author
  review:
    status: model-labelled
