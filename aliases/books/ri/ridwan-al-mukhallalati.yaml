- id: fath-al-muqfalat
  name:
    ar: فتح المقفلات لما تضمنه نظم الحرز والدرة من القراءات
    en: Fath al-Muqfalat li-ma Tadammanahu Nazm al-Hirz wa-l-Durra min al-Qira'at
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-sudur-bi-dhikr-qiraat-al-aimma-al-saba-al-budur
  name:
    ar: شفاء الصدور بذكر قراءات الأئمة السبعة البدور
    en: Shifa al-Sudur bi-Dhikr Qira'at al-A'imma al-Sab'a al-Budur
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
  review:
    status: model-labelled
