- id: al-durr-al-thamin-fi-al-hukm-ala-tahawil-al-sinin
  name:
    ar: الدر الثمين في الحكم على تحاويل السنين
    en: al-Durr al-Thamin fi al-Hukm ala Tahawil al-Sinin
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/484
      for:
        - name
        - author
    - work: idah
      at: 1/444
      for:
        - name
        - author
  review:
    status: model-labelled
