- id: husn-al-naba
  name:
    ar: حسن النبا في جواز التحفظ من الوبا
    en: Husn al-Naba fi Jawaz al-Tahaffuz min al-Waba
    translit: Ḥusn al-nabā fī jawāz al-taḥaffuẓ min al-wabā
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/364
      for:
        - author
    - work: idah
      at: 1/405
      for:
        - name
        - author
    - work: kahhala
      at: 11/209
      for:
        - name
        - author
  review:
    status: model-labelled
