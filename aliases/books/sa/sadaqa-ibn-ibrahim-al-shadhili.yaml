- id: al-umda-al-kuhliyya-fi-al-amrad-al-basariyya
  name:
    ar: العمدة الكحلية في الأمراض البصرية
    en: al-Umda al-Kuhliyya fi al-Amrad al-Basariyya
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 5/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/426
      for:
        - name
        - author
    - work: kashf
      at: 2/1171
      for:
        - name
        - author
    - work: idah
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled
