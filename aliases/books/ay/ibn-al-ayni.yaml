- id: sharh-alfiyyat-al-iraqi
  name:
    ar: شرح ألفية العراقي
    en: Sharh Alfiyyat al-Iraqi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96618
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      year: 1432/2011
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0893IbnAbiBakrCayniHanafi.SharhAlfiyyatCiraqi
  sources:
    - work: kashf
      at: 1/156
      for:
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-fi-al-lugha-al-turkiyya
  name:
    ar: الدرة المضية في اللغة التركية
    en: al-Durra al-Mudiyya fi al-Lugha al-Turkiyya
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
    - work: kashf
      at: 1/744
      for:
        - name
        - author
  review:
    status: model-labelled
