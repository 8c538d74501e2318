- id: al-dawabit-al-nahwiyya-fi-ilm-al-arabiyya
  name:
    ar: الضوابط النحوية في علم العربية
    en: al-Dawabit al-Nahwiyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1090
      for:
        - name
        - author
  review:
    status: model-labelled
