- id: al-khira-fi-al-qiraat-al-ashr
  name:
    ar: الخيرة في القراءات العشر
    en: al-Khira fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 8/170
      for:
        - name
        - author
  review:
    status: model-labelled
