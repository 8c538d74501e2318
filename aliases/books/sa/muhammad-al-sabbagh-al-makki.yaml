- id: tahsil-al-maram-fi-akhbar-al-bayt-al-haram-wa-l-mashair-al-izam
  name:
    ar: تحصيل المرام في أخبار البيت الحرام والمشاعر العظام
    en: Tahsil al-Maram fi Akhbar al-Bayt al-Haram wa-l-Masha'ir al-Izam
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/262
      for:
        - name
        - author
  review:
    status: model-labelled
