- id: al-misk-al-adhfar-fi-tabriat-al-shaykh-al-akbar
  name:
    ar: المسك الأذفر في تبرئة الشيخ الأكبر
    en: al-Misk al-Adhfar fi Tabri'at al-Shaykh al-Akbar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/53
      for:
        - name
        - author
  review:
    status: model-labelled
