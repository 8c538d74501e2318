- id: kashf-al-athar-al-sharifa
  name:
    ar: كشف الآثار الشريفة في مناقب أبي حنيفة
    en: Kashf al-Athar al-Sharifa fi Manaqib Abi Hanifa
    translit: Kashf al-āthār al-sharīfah fī manāqib Abī Ḥanīfah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1485
      for:
        - name
        - author
    - work: hadiyya
      at: 1/445
      for:
        - author
      says:
        name: كشف الآثار الشريفة في مناقب الامام أبي حنيفة
    - work: kahhala
      at: 6/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-abi-hanifa-li-abi-muhammad-al-harithi
  name:
    ar: مسند أبي حنيفة لأبي محمد الحارثي
    en: Musnad Abi Hanifa li-Abi Muhammad al-Harithi
    translit: Musnad Abī Ḥanīfah li-Abī Muḥammad al-Ḥārithī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0340AbuMuhammadHarithi.MusnadAbiHanifa
  sources:
    - work: openiti
      at: 0340AbuMuhammadHarithi.MusnadAbiHanifa
      for:
        - name
        - author
  review:
    status: model-labelled
