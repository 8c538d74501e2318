- id: diwan-jawri-ibrahim-chalabi
  name:
    ar: ديوان جوري إبراهيم چلبي
    en: Diwan Jawri Ibrahim Chalabi
    translit: Dīwān Jawrī Ibrāhīm Chalabī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cevri-ibrahim-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salimnamah-li-jawri-ibrahim-chalabi
  name:
    ar: سليم نامه لجوري إبراهيم چلبي
    en: Salimnamah li-Jawri Ibrahim Chalabi
    translit: Salīmnāmah li-Jawrī Ibrāhīm Chalabī
  language: ota
  genres:
    - history
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cevri-ibrahim-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
