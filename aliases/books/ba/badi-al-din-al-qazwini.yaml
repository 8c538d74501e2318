- id: al-jami-al-hariz-al-hawi
  name:
    ar: الجامع الحريز الحاوي لعلوم كتاب الله العزيز
    en: al-Jami al-Hariz al-Hawi li-Ulum Kitab Allah al-Aziz
    translit: al-Jāmiʻ al-ḥarīz al-ḥāwī li-ʻulūm Kitāb Allāh al-ʻazīz
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/540
      for:
        - name
        - author
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
    - work: kahhala
      at: 1/177
      for:
        - name
        - author
  review:
    status: model-labelled
