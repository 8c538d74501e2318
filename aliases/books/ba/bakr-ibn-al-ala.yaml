- id: ahkam-al-quran-bakr
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 39
      editor: سلمان الصمدي
      publisher: جائزة دبي الدولية للقرآن الكريم
      place: دبي
      year: 1437/2016
      volumes: 2
    - shamela: 151196
      canonical: true
      reason: The largest of the rows.
  relations:
    abridgement-of:
      - ahkam-al-quran-ismail-al-qadi
  sources:
    - work: idah
      at: 1/36
      for:
        - name
        - author
    - work: kahhala
      at: 3/74
      for:
        - name
        - author
  review:
    status: model-labelled
