- id: al-mukhtasar-al-kabir-fi-sirat-al-rasul
  name:
    ar: المختصر الكبير في سيرة الرسول
    en: al-Mukhtasar al-Kabir fi Sirat al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6593
      editor: سامي مكي العاني
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0767CizzDinIbnJamaca.MukhtasarKabir
  sources:
    - work: openiti
      at: 0767CizzDinIbnJamaca.MukhtasarKabir
      for:
        - author
    - work: shamela
      at: "6593"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-ibn-jamaa
  name:
    ar: فوائد ابن جماعة
    en: Fawa'id Ibn Jama'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29802
  sources:
    - work: shamela
      at: "29802"
      for:
        - name
        - author
  review:
    status: model-labelled
