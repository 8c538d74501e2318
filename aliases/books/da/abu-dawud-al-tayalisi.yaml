- id: musnad-al-tayalisi
  name:
    ar: مسند أبي داود الطيالسي
    en: Musnad Abi Dawud al-Tayalisi
    translit: Musnad Abī Dāwūd al-Ṭayālisī
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مسند الطيالسي
  editions:
    - shamela: 1456
      editor: محمد بن عبد المحسن التركي
      publisher: دار هجر
      year: 1419/1999
      volumes: 4
  ids:
    openiti: 0204AbuDawudTayalisi.Musnad
  sources:
    - work: kashf
      at: 2/1679
      for:
        - author
    - work: kahhala
      at: 4/262
      for:
        - author
  review:
    status: model-labelled
