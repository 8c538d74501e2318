- id: qatiat-al-niza-fi-ahkam-al-rada
  name:
    ar: قاطعة النزاع في أحكام الرضاع
    en: Qati'at al-Niza fi Ahkam al-Rada
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled
