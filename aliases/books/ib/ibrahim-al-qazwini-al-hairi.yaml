- id: dalail-al-ahkam-sharh-sharai-al-islam
  name:
    ar: دلائل الأحكام شرح شرائع الإسلام
    en: Dala'il al-Ahkam Sharh Shara'i al-Islam
    translit: Dalāʼil al-aḥkām sharḥ Sharāʼiʻ al-Islām
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 1/476
      for:
        - name
        - author
    - work: kahhala
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-afkar-li-ibrahim-al-qazwini-al-hairi
  name:
    ar: نتائج الأفكار لإبراهيم القزويني الحائري
    en: Nata'ij al-Afkar li-Ibrahim al-Qazwini al-Ha'iri
    translit: Natāʼij al-afkār li-Ibrāhīm al-Qazwīnī al-Ḥāʼirī
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 2/620
      for:
        - name
        - author
    - work: kahhala
      at: 1/104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawabit-al-usul
  name:
    ar: ضوابط الأصول
    en: Dawabit al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 1/104
      for:
        - name
        - author
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
  review:
    status: model-labelled
