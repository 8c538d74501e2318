- id: al-manazil-al-mahasiniyya
  name:
    ar: المنازل المحاسنية في الرحلة الطرابلسية
    en: al-Manazil al-Mahasiniyya fi al-Rihla al-Tarabulusiyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/532
      for:
        - name
        - author
    - work: idah
      at: 2/556
      for:
        - name
        - author
  review:
    status: model-labelled
