- id: maathir-i-sultaniyyah
  name:
    ar: مآثر سلطانيه
    en: Ma'athir-i Sultaniyyah
    translit: Maʼāthir-i sulṭānīyah
  language: fa
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1243CabdRazzaqDunbuli.MaathirSultaniyya
  sources:
    - work: tdv
      at: dunbuli
      for:
        - name
        - author
    - work: fihrist
      at: work_9559
      for:
        - name
        - author
        - language
    - work: openiti
      at: 1243CabdRazzaqDunbuli.MaathirSultaniyya
      for:
        - name
        - author
  review:
    status: model-labelled
