- id: al-jami-al-mughni-li-uli-al-raghabat
  name:
    ar: الجامع المغني لأولي الرغبات
    en: al-Jami al-Mughni li-Uli al-Raghabat
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/349
      for:
        - name
        - author
    - work: hadiyya
      at: 2/573
      for:
        - name
        - author
    - work: idah
      at: 1/358
      for:
        - name
        - author
  review:
    status: model-labelled
