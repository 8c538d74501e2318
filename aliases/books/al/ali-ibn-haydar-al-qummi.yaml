- id: nihayat-al-amal
  name:
    ar: نهاية الآمال في ترتيب خلاصة الأقوال
    en: Nihayat al-Amal fi Tartib Khulasat al-Aqwal
    translit: Nihāyat al-āmāl fī tartīb Khulāṣat al-aqwāl
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/749
      for:
        - name
        - author
    - work: kahhala
      at: 7/85
      for:
        - name
        - author
  review:
    status: model-labelled
