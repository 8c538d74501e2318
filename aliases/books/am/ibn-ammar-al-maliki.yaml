- id: miftah-al-saidiyya
  name:
    ar: مفتاح السعيدية في شرح الألفية الحديثية
    en: Miftah al-Sa'idiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96878
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 1432/2011
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0844ShamsDinMisri.MiftahSacidiyya
  sources:
    - work: openiti
      at: 0844ShamsDinMisri.MiftahSacidiyya
      for:
        - author
    - work: shamela
      at: "96878"
      for:
        - name
        - author
  review:
    status: model-labelled
