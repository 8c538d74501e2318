- id: umdat-al-tahqiq-fi-bashair-al-al-siddiq
  name:
    ar: عمدة التحقيق في بشائر آل الصديق
    en: Umdat al-Tahqiq fi Basha'ir Al al-Siddiq
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/41
      for:
        - name
        - author
    - work: hadiyya
      at: 1/33
      for:
        - name
        - author
    - work: idah
      at: 2/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adillat-al-taslim
  name:
    ar: أدلة التسليم في فضل البحيرة على سائر الأقاليم
    en: Adillat al-Taslim fi Fadl al-Buhayra ala Sa'ir al-Aqalim
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/33
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled
