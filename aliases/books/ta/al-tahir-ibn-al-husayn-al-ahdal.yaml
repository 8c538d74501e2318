- id: al-ishara-al-wajiza-ila-al-maani-al-aziza
  name:
    ar: الإشارة الوجيزة إلى المعاني العزيزة
    en: al-Ishara al-Wajiza ila al-Ma'ani al-Aziza
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/34
      for:
        - name
        - author
    - work: hadiyya
      at: 1/431
      for:
        - name
        - author
    - work: idah
      at: 1/85
      for:
        - name
        - author
  review:
    status: model-labelled
