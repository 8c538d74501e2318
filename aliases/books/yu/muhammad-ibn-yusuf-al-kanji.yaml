- id: al-bayan-fi-akhbar-sahib-al-zaman
  name:
    ar: البيان في أخبار صاحب الزمان
    en: al-Bayan fi Akhbar Sahib al-Zaman
    translit: al-Bayān fī akhbār Ṣāḥib al-Zamān
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/127
      for:
        - name
        - author
    - work: kahhala
      at: 12/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-talib-fi-manaqib-ali-ibn-abi-talib
  name:
    ar: كفاية الطالب في مناقب علي بن أبي طالب
    en: Kifayat al-Talib fi Manaqib Ali ibn Abi Talib
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 12/134
      for:
        - author
      says:
        name: كفاية الطالب في مناقب أمير المؤمنين علي بن أبي طالب
    - work: hadiyya
      at: 2/127
      for:
        - author
      says:
        name: كفاية الطالب في مناقب ابن طالب
    - work: kashf
      at: 2/1497
      for:
        - name
        - author
  review:
    status: model-labelled
