- id: al-jam-wa-al-farq-li-al-armanti
  name:
    ar: الجمع والفرق للأرمنتي
    en: al-Jam wa-l-Farq li-l-Armanti
    translit: al-Jamʻ wa-al-farq lil-Armantī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1409
      for:
        - name
        - author
    - work: hadiyya
      at: 2/572
      for:
        - name
        - author
    - work: kahhala
      at: 13/349
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-muhimma-fi-ikhtilaf-al-aimma
  name:
    ar: المسائل المهمة في اختلاف الأئمة
    en: al-Masa'il al-Muhimma fi Ikhtilaf al-A'imma
    translit: al-Masāʼil al-muhimmah fī ikhtilāf al-aʼimmah
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1670
      for:
        - name
        - author
    - work: hadiyya
      at: 2/572
      for:
        - name
        - author
    - work: kahhala
      at: 13/349
      for:
        - name
        - author
  review:
    status: model-labelled
