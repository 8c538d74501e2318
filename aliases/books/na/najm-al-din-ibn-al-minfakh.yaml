- id: al-tadqiq-fi-al-jam-wa-l-tafriq
  name:
    ar: التدقيق في الجمع والتفريق
    en: al-Tadqiq fi al-Jam wa-l-Tafriq
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 1/162
      for:
        - name
        - author
    - work: kashf
      at: 1/382
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-al-murshida-fi-al-adwiya-al-mufrada
  name:
    ar: الإشارات المرشدة في الأدوية المفردة
    en: al-Isharat al-Murshida fi al-Adwiya al-Mufrada
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 1/162
      for:
        - name
        - author
    - work: kashf
      at: 1/96
      for:
        - name
        - author
  review:
    status: model-labelled
