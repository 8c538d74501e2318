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
      place: دمشق
      year: 1404/1984
      volumes: 13
      canonical: true
      reason: Husayn Asad's edition, whose hadith numbers are usually cited.
    - shamela: 181
      editor: سعيد السناري
      publisher: دار الحديث
      place: القاهرة
      year: 1434/2013
      volumes: 10
  ids:
    openiti: 0307AbuYaclaMawsili.Musnad
  sources:
    - work: kashf
      at: 2/1679
      for:
        - name
        - author
    - work: kahhala
      at: 2/17
      for:
        - author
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
      publisher: إدارة العلوم الأثرية
      place: فيصل آباد
      year: 1407
  ids:
    openiti: 0307AbuYaclaMawsili.Mucjam
  sources:
    - work: kahhala
      at: 2/17
      for:
        - author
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
      editor: عبد الله بن يوسف الجديع
      publisher: مكتبة دار الأقصى
      place: الكويت
      year: 1405
  ids:
    openiti: 0307AbuYaclaMawsili.Mafarid
  sources:
    - work: openiti
      at: 0307AbuYaclaMawsili.Mafarid
      for:
        - author
    - work: shamela
      at: "13069"
      for:
        - name
        - author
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
      publisher: مجلة الأحمدية
      year: 2004 CE
  ids:
    openiti: 0307AbuYaclaMawsili.HadithIbnBashshar
  sources:
    - work: openiti
      at: 0307AbuYaclaMawsili.HadithIbnBashshar
      for:
        - author
    - work: shamela
      at: "26576"
      for:
        - name
        - author
  review:
    status: model-labelled
