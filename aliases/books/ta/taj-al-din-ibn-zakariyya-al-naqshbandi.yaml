- id: al-nafahat-al-ilahiyya-fi-mawizat-al-nafs-al-zakiyya
  name:
    ar: النفحات الإلهية في موعظة النفس الزكية
    en: al-Nafahat al-Ilahiyya fi Maw'izat al-Nafs al-Zakiyya
    translit: al-Nafaḥāt al-ilāhīyah fī mawʻiẓat al-nafs al-zakīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/244
      for:
        - name
        - author
    - work: idah
      at: 2/664
      for:
        - name
        - author
    - work: kahhala
      at: 3/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirat-al-mustaqim-taj-al-din-ibn-zakariyya-al-naqshbandi
  name:
    ar: الصراط المستقيم لتاج الدين بن زكريا النقشبندي
    en: al-Sirat al-Mustaqim li-Taj al-Din ibn Zakariyya al-Naqshbandi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/244
      for:
        - name
        - author
    - work: idah
      at: 2/66
      for:
        - name
        - author
  review:
    status: model-labelled
