- id: gulzar-i-ibrahim
  name:
    ar: گلزار إبراهيم
    en: Gulzar-i Ibrahim
    translit: Gulzār-i Ibrāhīm
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_6754
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khulasat-al-kalam-ali-ibrahim-khan
  name:
    ar: خلاصة الكلام لعلي إبراهيم خان
    en: Khulasat al-Kalam li-Ali Ibrahim Khan
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: fihrist
      at: work_6060
      for:
        - name
        - author
        - language
    - work: tdv
      at: ali-ibrahim-han
      for:
        - name
        - author
  review:
    status: model-labelled
