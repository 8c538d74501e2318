- id: al-tadhkira-al-muazzamiyya-fi-al-ahkam-al-shariyya
  name:
    ar: التذكرة المعظمية في الأحكام الشرعية
    en: al-Tadhkira al-Mu'azzamiyya fi al-Ahkam al-Shar'iyya
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/95
      for:
        - name
        - author
  review:
    status: model-labelled
