- id: izalat-al-shubuhat
  name:
    ar: إزالة الشبهات عن الآيات والأحاديث المتشابهات
    en: Izalat al-Shubuhat an al-Ayat wa-l-Ahadith al-Mutashabihat
    translit: Izālat al-shubuhāt ʻan al-āyāt wa-al-aḥādīth al-mutashābihāt
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/72
      for:
        - author
      says:
        name: إزالة الشبهات عن الآيات والأحاديث المشتبهات
    - work: hadiyya
      at: 2/155
      for:
        - author
      says:
        name: إزالة الشبهات عن الآيات والأحاديث المشتبهات
    - work: kahhala
      at: 8/286
      for:
        - name
        - author
    - work: tdv
      at: ibnul-lebban
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tartib-al-umm
  name:
    ar: ترتيب الأم
    en: Tartib al-Umm
    translit: Tartīb al-Umm
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/395
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - author
    - work: tdv
      at: ibnul-lebban
      for:
        - name
        - author
  review:
    status: model-labelled
