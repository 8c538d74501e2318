- id: al-durr-al-aghla
  name:
    ar: الدر الأغلى بشرح الدور الأعلى
    en: al-Durr al-Aghla bi-Sharh al-Dawr al-A'la
    translit: al-Durr al-aghlá bi-sharḥ al-Dawr al-aʻlá
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/341
      for:
        - name
        - author
    - work: idah
      at: 1/443
      for:
        - name
        - author
    - work: fihrist
      at: work_7752
      for:
        - name
        - author
  review:
    status: model-labelled
