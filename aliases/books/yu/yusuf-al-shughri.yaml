- id: sharh-bahjat-al-hawi-yusuf-al-shughri
  name:
    ar: شرح بهجة الحاوي ليوسف الشغري
    en: Sharh Bahjat al-Hawi li-Yusuf al-Shughri
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-bahja-al-wardiyya
  sources:
    - work: kahhala
      at: 13/270
      for:
        - name
        - author
    - work: hadiyya
      at: 2/562
      for:
        - name
        - author
    - work: idah
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled
