- id: al-tadhkira-al-fakhira
  name:
    ar: التذكرة الفاخرة
    en: al-Tadhkira al-Fakhira
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
