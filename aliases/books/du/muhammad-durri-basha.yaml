- id: bulugh-al-maram-fi-jirahat-al-aqsam
  name:
    ar: بلوغ المرام في جراحة الأقسام
    en: Bulugh al-Maram fi Jirahat al-Aqsam
    translit: Bulūgh al-marām fī jirāḥat al-aqsām
  genres:
    - medicine
  prominence: 1
  sources:
    - work: idah
      at: 1/197
      for:
        - author
    - work: kahhala
      at: 9/300
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukhba-al-durriyya
  name:
    ar: النخبة الدرية في مآثر العائلة المحمدية العلوية
    en: al-Nukhba al-Durriyya fi Ma'athir al-A'ila al-Muhammadiyya al-Alawiyya
    translit: al-Nukhbah al-Durrīyah fī maʼāthir al-ʻāʼilah al-Muḥammadīyah al-ʻAlawīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 2/630
      for:
        - name
        - author
    - work: kahhala
      at: 9/300
      for:
        - name
        - author
  review:
    status: model-labelled
