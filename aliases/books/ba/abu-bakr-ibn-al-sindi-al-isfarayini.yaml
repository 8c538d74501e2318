- id: al-mustakhraj-ala-sahih-muslim-abu-bakr-ibn-al-sindi-al-isfarayini
  name:
    ar: المستخرج على صحيح مسلم لأبي بكر ابن السندي الإسفراييني
    en: al-Mustakhraj ala Sahih Muslim li-Abi Bakr Ibn al-Sindi al-Isfarayini
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - author
      says:
        name: تخريج صحيح مسلم بن الحجاج
  review:
    status: model-labelled
