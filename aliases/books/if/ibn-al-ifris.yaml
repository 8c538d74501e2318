- id: jam-al-jawami-li-ibn-al-ifris
  name:
    ar: جمع الجوامع لابن العفريس
    en: Jam al-Jawami li-Ibn al-Ifris
    translit: Jamʻ al-jawāmiʻ li-Ibn al-ʻIfrīs
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/103
      for:
        - name
        - author
  review:
    status: model-labelled
