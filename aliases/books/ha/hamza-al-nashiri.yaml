- id: intihaz-al-furas
  name:
    ar: انتهاز الفرص في الصيد والقنص
    en: Intihaz al-Furas fi al-Sayd wa-l-Qans
    translit: Intihāz al-furaṣ fī al-ṣayd wa-al-qanṣ
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/337
      for:
        - name
        - author
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-al-zahir-fi-tabaqat-ulama-al-nashir
  name:
    ar: البستان الزاهر في طبقات علماء آل ناشر
    en: al-Bustan al-Zahir fi Tabaqat Ulama Al Nashir
  attributed_to:
    - uthman-al-nashiri
  attribution: disputed
  attribution_note: Kahhala also lists it under Uthman al-Nashiri, who died in 848.
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/337
      for:
        - name
        - author
    - work: idah
      at: 1/180
      for:
        - name
        - author
    - work: kahhala
      at: 6/265
      says:
        name: البستان الزاهر في طبقات علماء بني ناشر
        author: عثمان الناشري
  review:
    status: model-labelled

- id: ajaib-al-gharaib-wa-gharaib-al-ajaib
  name:
    ar: عجائب الغرائب وغرائب العجائب
    en: Aja'ib al-Ghara'ib wa-Ghara'ib al-Aja'ib
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/338
      for:
        - name
        - author
    - work: idah
      at: 2/94
      for:
        - name
        - author
  review:
    status: model-labelled
