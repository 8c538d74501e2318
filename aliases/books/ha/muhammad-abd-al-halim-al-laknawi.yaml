- id: al-qawl-al-aslam-li-hall-sharh-al-sullam
  name:
    ar: القول الأسلم لحل شرح السلم
    en: al-Qawl al-Aslam li-Hall Sharh al-Sullam
  genres:
    - logic
  prominence: 1
  sources:
    - work: tdv
      at: leknevi-muhammed-abdulhalim
      for:
        - name
        - author
  review:
    status: model-labelled
