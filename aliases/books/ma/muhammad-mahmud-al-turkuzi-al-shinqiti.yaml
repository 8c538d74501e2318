- id: al-hamasa-al-saniyya-al-kamilat-al-maziyya
  name:
    ar: الحماسة السنية الكاملة المزية في الرحلة العلمية الشنقيطية التركزية
    en: al-Hamasa al-Saniyya al-Kamilat al-Maziyya fi al-Rihla al-Ilmiyya al-Shinqitiyya al-Turkuziyya
    translit: al-Ḥamāsah al-sanīyah al-kāmilat al-mazīyah fī al-riḥlah al-ʻilmīyah al-Shinqīṭīyah al-Turkuzīyah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 11/313
      for:
        - name
        - author
    - work: tdv
      at: sinkiti-muhammed-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled
