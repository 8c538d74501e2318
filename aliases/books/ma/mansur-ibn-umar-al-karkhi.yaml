- id: al-ghunya-li-mansur-ibn-umar-al-karkhi
  name:
    ar: الغنية لمنصور بن عمر الكرخي
    en: al-Ghunya li-Mansur ibn Umar al-Karkhi
    translit: al-Ghunyah li-Manṣūr ibn ʻUmar al-Karkhī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
    - work: kahhala
      at: 13/18
      for:
        - name
        - author
  review:
    status: model-labelled
