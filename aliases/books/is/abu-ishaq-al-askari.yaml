- id: musnad-abi-hurayra
  name:
    ar: مسند أبي هريرة
    en: Musnad Abi Hurayra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26592
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1427/2006
  sources:
    - work: kashf
      at: 2/1679
      for:
        - name
        - author
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
  review:
    status: model-labelled
