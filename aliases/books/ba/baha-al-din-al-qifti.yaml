- id: al-nasaih-al-muftarada
  name:
    ar: النصائح المفترضة في فضائح الرفضة
    en: al-Nasa'ih al-Muftarada fi Fada'ih al-Rafada
    translit: al-Naṣāʼiḥ al-muftaraḍah fī faḍāʼiḥ al-rafaḍah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1955
      for:
        - name
        - author
    - work: hadiyya
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 13/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anba-al-mustataba
  name:
    ar: الأنباء المستطابة في فضائل الصحابة والقرابة
    en: al-Anba al-Mustataba fi Fada'il al-Sahaba wa-l-Qaraba
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/506
      for:
        - author
      says:
        name: أنباء المستطابة في فضل الصحابة والقرابة
    - work: kashf
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
