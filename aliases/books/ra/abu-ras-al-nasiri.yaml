- id: al-hulal-al-sundusiyya-fi-shan-wahran-wa-al-jazira-al-andalusiyya
  name:
    ar: الحلل السندسية في شأن وهران والجزيرة الأندلسية
    en: al-Hulal al-Sundusiyya fi Sha'n Wahran wa-l-Jazira al-Andalusiyya
    translit: al-Ḥulal al-sundusīyah fī shaʼn Wahrān wa-al-Jazīrah al-Andalusīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: muaskeri
      for:
        - name
        - author
  review:
    status: model-labelled
