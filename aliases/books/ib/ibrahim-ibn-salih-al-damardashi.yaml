- id: tuhfat-al-khillan-fi-ahkam-al-iqama-wa-l-adhan
  name:
    ar: تحفة الخلان في أحكام الإقامة والأذان
    en: Tuhfat al-Khillan fi Ahkam al-Iqama wa-l-Adhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/34
      for:
        - name
        - author
    - work: idah
      at: 1/246
      for:
        - name
        - author
  review:
    status: model-labelled
