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
      publisher: دار البشير
  ids:
    openiti: 0767CizzDinIbnJamaca.MukhtasarKabir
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
  review:
    status: model-labelled
