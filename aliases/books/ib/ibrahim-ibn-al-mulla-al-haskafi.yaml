- id: inash-al-ruh-bi-maathir-nasuh
  name:
    ar: إنعاش الروح بمآثر نصوح
    en: In'ash al-Ruh bi-Ma'athir Nasuh
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kashf
      at: 1/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-basira-wa-tamir-al-sarira
  name:
    ar: تنوير البصيرة وتعمير السريرة بالأدعية المأثورة
    en: Tanwir al-Basira wa-Ta'mir al-Sarira bi-l-Ad'iya al-Ma'thura
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kashf
      at: 1/501
      for:
        - name
        - author
  review:
    status: model-labelled
