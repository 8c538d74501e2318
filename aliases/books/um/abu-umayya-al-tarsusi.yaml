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
  ids:
    openiti: 0273AbuUmayyaTarsusi.MusnadCabdAllahIbnCumar
  review:
    status: model-labelled
