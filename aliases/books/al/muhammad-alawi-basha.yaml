- id: al-nukhba-al-abbasiyya-fi-al-amrad-al-ayniyya
  name:
    ar: النخبة العباسية في الأمراض العينية
    en: al-Nukhba al-Abbasiyya fi al-Amrad al-Ayniyya
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 10/298
      for:
        - name
        - author
  review:
    status: model-labelled
