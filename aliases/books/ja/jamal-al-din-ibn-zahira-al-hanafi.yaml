- id: al-jami-al-latif
  name:
    ar: الجامع اللطيف في فضل مكة وبناء البيت الشريف
    en: al-Jami al-Latif fi Fadl Makka wa-Bina al-Bayt al-Sharif
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 11/200
      for:
        - name
        - author
  review:
    status: model-labelled
