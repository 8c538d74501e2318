- id: al-ijaz-wa-l-itibar-fi-al-tibb
  name:
    ar: الإيجاز والاعتبار في الطب
    en: al-Ijaz wa-l-I'tibar fi al-Tibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/182
      for:
        - name
        - author
  review:
    status: model-labelled
