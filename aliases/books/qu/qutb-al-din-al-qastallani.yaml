- id: urwat-al-tawthiq
  name:
    ar: عروة التوثيق في النار والحريق
    en: Urwat al-Tawthiq fi al-Nar wa-l-Hariq
    translit: ʻUrwat al-tawthīq fī al-nār wa-al-ḥarīq
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1133
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: kahhala
      at: 8/299
      for:
        - name
        - author
    - work: tdv
      at: kastallani-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takrim-al-maisha
  name:
    ar: تكريم المعيشة في تحريم الحشيشة
    en: Takrim al-Ma'isha fi Tahrim al-Hashisha
    translit: Takrīm al-maʻīshah fī taḥrīm al-ḥashīshah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/470
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: tdv
      at: kastallani-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
