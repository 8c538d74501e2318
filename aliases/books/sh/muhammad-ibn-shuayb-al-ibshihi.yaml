- id: al-maani-al-daqiqa-al-wafiyya
  name:
    ar: المعاني الدقيقة الوفية فيما يلزم نقباء السادة الصوفية
    en: al-Ma'ani al-Daqiqa al-Wafiyya fima Yalzam Nuqaba al-Sada al-Sufiyya
    translit: al-Maʻānī al-daqīqah al-wafīyah fīmā yalzam nuqabāʼ al-sādah al-Ṣūfīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/269
      for:
        - name
        - author
    - work: idah
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 10/69
      for:
        - name
        - author
  review:
    status: model-labelled
