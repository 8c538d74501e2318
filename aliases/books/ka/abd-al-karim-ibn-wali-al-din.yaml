- id: tabyin-al-kalam-fi-al-qiyam-wa-l-siyam
  name:
    ar: تبيين الكلام في القيام والصيام
    en: Tabyin al-Kalam fi al-Qiyam wa-l-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/613
      for:
        - name
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muzil-al-ishtibah-fi-asma-al-sahaba
  name:
    ar: مزيل الاشتباه في أسماء الصحابة
    en: Muzil al-Ishtibah fi Asma al-Sahaba
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/613
      for:
        - author
    - work: idah
      at: 2/471
      for:
        - name
        - author
  review:
    status: model-labelled
