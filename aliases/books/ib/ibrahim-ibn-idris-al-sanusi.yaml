- id: sayf-al-nasr-bi-al-sada-al-kiram-ahl-badr
  name:
    ar: سيف النصر بالسادة الكرام أهل بدر
    en: Sayf al-Nasr bi-l-Sada al-Kiram Ahl Badr
    translit: Sayf al-naṣr bi-al-sādah al-kirām ahl Badr
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/44
      for:
        - name
        - author
    - work: kahhala
      at: 1/11
      for:
        - name
        - author
  review:
    status: model-labelled
