- id: rawdat-al-taqrir
  name:
    ar: روضة التقرير في اختلاف القراءات بين الإرشاد والتيسير
    en: Rawdat al-Taqrir
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 145211
      editor: أبو مازن محمد بن رجب الخولي
      publisher: دار العاصمة
      place: الرياض
      year: 1432/2011
  ids:
    openiti: 0743Diwani.RawdatTaqrir
  sources:
    - work: hadiyya
      at: 1/719
      for:
        - author
    - work: kahhala
      at: 7/199
      for:
        - author
  review:
    status: model-labelled

- id: jam-al-usul-al-diwani-al-wasiti
  name:
    ar: جمع الأصول للديواني الواسطي
    en: Jam al-Usul li-l-Diwani al-Wasiti
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/719
      for:
        - name
        - author
    - work: kashf
      at: 1/594
      for:
        - name
        - author
  review:
    status: model-labelled
