- id: nayl-al-maram-min-ahadith-khayr-al-anam
  name:
    ar: نيل المرام من أحاديث خير الأنام
    en: Nayl al-Maram min Ahadith Khayr al-Anam
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/206
      for:
        - name
        - author
    - work: hadiyya
      at: 2/386
      for:
        - name
        - author
    - work: idah
      at: 2/698
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-zalam-wa-bahjat-al-anam
  name:
    ar: مصباح الظلام وبهجة الأنام في شرح نيل المرام
    en: Misbah al-Zalam wa-Bahjat al-Anam fi Sharh Nayl al-Maram
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - nayl-al-maram-min-ahadith-khayr-al-anam
  sources:
    - work: kahhala
      at: 10/206
      for:
        - name
        - author
    - work: hadiyya
      at: 2/386
      for:
        - author
    - work: idah
      at: 2/492
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-anam-ila-ma-yajib-marifatuhu-min-al-aqaid-wa-l-ahkam
  name:
    ar: مرشد الأنام إلى ما يجب معرفته من العقائد والأحكام
    en: Murshid al-Anam ila Ma Yajib Ma'rifatuhu min al-Aqa'id wa-l-Ahkam
  genres:
    - shafii-fiqh
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/206
      for:
        - name
        - author
    - work: hadiyya
      at: 2/385
      for:
        - author
    - work: idah
      at: 2/465
      for:
        - name
        - author
  review:
    status: model-labelled
