- id: musnad-abi-yala
  name:
    ar: مسند أبي يعلى
    en: Musnad Abi Ya'la
    translit: Musnad Abī Yaʻlá
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 12520
      editor: حسين سليم أسد
      publisher: دار المأمون للتراث
      canonical: true
      reason: Husayn Asad's edition, whose hadith numbers are usually cited.
    - shamela: 181
      editor: سعيد السناري
  ids:
    openiti: 0307AbuYaclaMawsili.Musnad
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
      editor: إرشاد الحق الأثري
  ids:
    openiti: 0307AbuYaclaMawsili.Mucjam
  review:
    status: model-labelled

- id: al-mafarid-abu-yala-al-mawsili
  name:
    ar: المفاريد
    en: al-Mafarid
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13069
  ids:
    openiti: 0307AbuYaclaMawsili.Mafarid
  review:
    status: model-labelled

- id: hadith-muhammad-ibn-bashshar-bundar
  name:
    ar: حديث محمد بن بشار بندار
    en: Hadith Muhammad ibn Bashshar Bundar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26576
      editor: عبد الرحيم بن يحيى الحمود
  ids:
    openiti: 0307AbuYaclaMawsili.HadithIbnBashshar
  review:
    status: model-labelled
