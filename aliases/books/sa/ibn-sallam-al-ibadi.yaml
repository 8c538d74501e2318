- id: bad-al-islam-wa-sharai-al-din
  name:
    ar: بدء الإسلام وشرائع الدين
    en: Bad al-Islam wa-Shara'i al-Din
    translit: Badʼ al-Islām wa-sharāʼiʻ al-dīn
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0275LawwabIbnSallam.BidIslam
  sources:
    - work: openiti
      at: 0275LawwabIbnSallam.BidIslam
      for:
        - name
        - author
  review:
    status: model-labelled
