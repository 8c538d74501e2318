- id: jami-al-asrar-wa-manba-al-anwar
  name:
    ar: جامع الأسرار ومنبع الأنوار
    en: Jami al-Asrar wa-Manba al-Anwar
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/341
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutamad-min-al-manqul-fima-uhiya-ila-al-rasul
  name:
    ar: المعتمد من المنقول فيما أوحي إلى الرسول
    en: al-Mu'tamad min al-Manqul fima Uhiya ila al-Rasul
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/91
      for:
        - name
        - author
    - work: hadiyya
      at: 1/341
      for:
        - name
        - author
    - work: idah
      at: 2/508
      for:
        - name
        - author
  review:
    status: model-labelled
