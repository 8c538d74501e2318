- id: akhbar-makka-al-fakihi
  name:
    ar: أخبار مكة في قديم الدهر وحديثه
    en: Akhbar Makka fi Qadim al-Dahr wa-Hadithih
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    short-title:
      - أخبار مكة
  editions:
    - shamela: 22579
      editor: عبد الملك بن دهيش
      publisher: دار خضر
      place: بيروت
      year: 1414/1994
      canonical: true
      reason: The second printing, which is usually cited.
    - shamela: 27
      editor: عبد الملك بن عبد الله بن دهيش
      year: 1424/2003
      volumes: 6
  ids:
    openiti: 0272IbnIshaqFakihi.AkhbarMakka
  sources:
    - work: kahhala
      at: 9/40
      for:
        - author
  review:
    status: model-labelled
