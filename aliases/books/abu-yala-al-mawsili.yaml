- id: musnad-abi-yala
  name:
    ar: مسند أبي يعلى
    en: Musnad Abi Ya'la
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 12520
      editor: حسين سليم أسد
      canonical: true
      reason: Husayn Asad's edition, whose hadith numbers are usually cited.
    - shamela: 181
      editor: سعيد السناري
  review:
    status: model-labelled

- id: mujam-abi-yala
  name:
    ar: معجم أبي يعلى
    en: Mu'jam Abi Ya'la
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13175
  review:
    status: model-labelled
