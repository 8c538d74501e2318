- id: qayd-al-awabid-ismail-ibn-ibrahim-al-rabai
  name:
    ar: قيد الأوابد لإسماعيل بن إبراهيم الربعي
    en: Qayd al-Awabid li-Isma'il ibn Ibrahim al-Raba'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: kashf
      at: 2/1367
      for:
        - name
        - author
  review:
    status: model-labelled
