- id: al-fatawa-al-sayrafiyya
  name:
    ar: الفتاوى الصيرفية
    en: al-Fatawa al-Sayrafiyya
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: kahhala
      at: 2/251
      for:
        - name
        - author
    - work: kashf
      at: 2/1225
      for:
        - name
        - author
  review:
    status: model-labelled
