- id: al-anwar-fi-tarikh-al-aimma-al-athar
  name:
    ar: الأنوار في تاريخ الأئمة الأطهار
    en: al-Anwar fi Tarikh al-A'imma al-Athar
    translit: al-Anwār fī tārīkh al-aʼimmah al-aṭhār
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/39
      for:
        - name
        - author
    - work: idah
      at: 2/275
      for:
        - name
        - author
    - work: kahhala
      at: 12/93
      for:
        - name
        - author
  review:
    status: model-labelled
