- id: al-shajara-fi-ansab-al-umam
  name:
    ar: الشجرة في أنساب الأمم
    en: al-Shajara fi Ansab al-Umam
    translit: al-Shajarah fī ansāb al-umam
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/111
      for:
        - name
        - author
    - work: idah
      at: 2/305
      for:
        - name
        - author
    - work: kahhala
      at: 10/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamahat-al-anwar-wa-nafahat-al-azhar
  name:
    ar: لمحات الأنوار ونفحات الأزهار
    en: Lamahat al-Anwar wa-Nafahat al-Azhar
    translit: Lamaḥāt al-anwār wa-nafaḥāt al-azhār
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1560
      for:
        - name
        - author
    - work: kahhala
      at: 10/262
      for:
        - name
        - author
  review:
    status: model-labelled
