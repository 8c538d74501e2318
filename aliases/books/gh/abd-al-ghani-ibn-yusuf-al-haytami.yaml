- id: bahjat-al-muqriin
  name:
    ar: بهجة المقرئين في معرفة أحكام النون الساكنة والتنوين
    en: Bahjat al-Muqri'in fi Ma'rifat Ahkam al-Nun al-Sakina wa-l-Tanwin
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/277
      for:
        - name
        - author
    - work: hadiyya
      at: 1/590
      for:
        - author
    - work: idah
      at: 1/202
      for:
        - author
  review:
    status: model-labelled
