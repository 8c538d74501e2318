- id: al-jami-li-ibn-al-walid-al-qummi
  name:
    ar: الجامع لابن الوليد القمي
    en: al-Jami li-Ibn al-Walid al-Qummi
    translit: al-Jāmiʻ li-Ibn al-Walīd al-Qummī
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/41
      for:
        - name
        - author
    - work: kahhala
      at: 9/183
      for:
        - name
        - author
  review:
    status: model-labelled
