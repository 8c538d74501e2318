- id: umdat-al-talib-li-marifat-al-madhahib
  name:
    ar: عمدة الطالب لمعرفة المذاهب
    en: Umdat al-Talib li-Ma'rifat al-Madhahib
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/155
      for:
        - name
        - author
    - work: kashf
      at: 2/1168
      for:
        - name
        - author
  review:
    status: model-labelled
