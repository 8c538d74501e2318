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
