- id: musnad-al-sarraj
  name:
    ar: مسند السراج
    en: Musnad al-Sarraj
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1383
      editor: إرشاد الحق الأثري
      publisher: إدارة العلوم الأثرية
      place: فيصل آباد
      year: 1423/2002
  ids:
    openiti: 0313IbnIshaqSarraj.Musnad
  sources:
    - work: openiti
      at: 0313IbnIshaqSarraj.Musnad
      for:
        - author
    - work: shamela
      at: "1383"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-sarraj
  name:
    ar: حديث السراج
    en: Hadith al-Sarraj
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 26668
      editor: أبو عبد الله حسين بن عكاشة بن رمضان
      publisher: دار الفاروق الحديثة
      year: 1425/2004
      volumes: 4
  sources:
    - work: shamela
      at: "26668"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baytuta-abu-al-abbas-al-sarraj
  name:
    ar: البيتوتة
    en: al-Baytuta
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8252
      editor: أبو الأشبال الزهيري حسن بن أمين بن المندوه
      publisher: دار الريان للتراث
      place: القاهرة
      year: 1408/1987
  sources:
    - work: shamela
      at: "8252"
      for:
        - name
        - author
  review:
    status: model-labelled
