- id: musnad-abi-umayya-al-tarsusi
  name:
    ar: مسند أبي أمية الطرسوسي
    en: Musnad Abi Umayya al-Tarsusi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29711
  ids:
    openiti: 0273AbuUmayyaTarsusi.MusnadAbiUmayya
  sources:
    - work: kahhala
      at: 8/219
      for:
        - author
  review:
    status: model-labelled

- id: musnad-abd-allah-ibn-umar
  name:
    ar: مسند عبد الله بن عمر
    en: Musnad Abd Allah ibn Umar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13169
      editor: أحمد راتب عرموش
      publisher: دار النفائس
      place: بيروت
      year: 1393
  ids:
    openiti: 0273AbuUmayyaTarsusi.MusnadCabdAllahIbnCumar
  sources:
    - work: openiti
      at: 0273AbuUmayyaTarsusi.MusnadCabdAllahIbnCumar
      for:
        - author
    - work: shamela
      at: "13169"
      for:
        - name
        - author
  review:
    status: model-labelled
