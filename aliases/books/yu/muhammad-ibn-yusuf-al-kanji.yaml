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
