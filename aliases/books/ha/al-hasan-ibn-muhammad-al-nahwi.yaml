- id: al-tadhkira-al-fakhira
  name:
    ar: التذكرة الفاخرة
    en: al-Tadhkira al-Fakhira
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 3/280
      for:
        - name
        - author
  review:
    status: model-labelled
