- id: al-aqwal-al-mardiyya-fi-ilm-al-tabaqat-al-ardiyya
  name:
    ar: الأقوال المرضية في علم الطبقات الأرضية
    en: al-Aqwal al-Mardiyya fi Ilm al-Tabaqat al-Ardiyya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-bayyinat-fi-ilm-al-nabatat
  name:
    ar: الآيات البينات في علم النباتات
    en: al-Ayat al-Bayyinat fi Ilm al-Nabatat
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled
