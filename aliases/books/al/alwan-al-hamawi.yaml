- id: nasamat-al-ashar
  name:
    ar: نسمات الأسحار في مناقب وكرامات الأولياء الأخيار
    en: Nasamat al-Ashar fi Manaqib wa-Karamat al-Awliya al-Akhyar
    translit: Nasamāt al-asḥār fī manāqib wa-karāmāt al-awliyāʼ al-akhyār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: idah
      at: 2/645
      for:
        - name
        - author
    - work: fihrist
      at: work_7564
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasaih-al-muhimma
  name:
    ar: النصائح المهمة للملوك والأئمة
    en: al-Nasa'ih al-Muhimma li-l-Muluk wa-l-A'imma
    translit: al-Naṣāʼiḥ al-muhimmah lil-mulūk wa-al-aʼimmah
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1955
      for:
        - name
        - author
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: kahhala
      at: 7/150
      for:
        - name
        - author
  review:
    status: model-labelled
