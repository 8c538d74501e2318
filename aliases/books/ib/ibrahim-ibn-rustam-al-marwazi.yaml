- id: al-nawadir-li-ibrahim-ibn-rustam-al-marwazi
  name:
    ar: النوادر لإبراهيم بن رستم المروزي
    en: al-Nawadir li-Ibrahim ibn Rustam al-Marwazi
    translit: al-Nawādir li-Ibrāhīm ibn Rustam al-Marwazī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/2
      for:
        - name
        - author
  review:
    status: model-labelled
