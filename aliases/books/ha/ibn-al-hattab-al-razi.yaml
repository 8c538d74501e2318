- id: ahadith-abi-abd-allah-al-razi
  name:
    ar: أحاديث أبي عبد الله الرازي
    en: Ahadith Abi Abd Allah al-Razi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29726
  ids:
    openiti: 0525IbnAhmadIbnHattabRazi.Ahadith
  sources:
    - work: shamela
      at: "29726"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-ibn-al-hattab
  name:
    ar: مشيخة ابن الحطاب أبي عبد الله الرازي وثبت مسموعاته
    en: Mashyakhat Ibn al-Hattab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5728
      editor: الشريف حاتم بن عارف العوني
      publisher: دار الهجرة
      place: الرياض
      year: 1415/1994
  sources:
    - work: hadiyya
      at: 2/86
      for:
        - author
    - work: kahhala
      at: 8/226
      for:
        - author
  review:
    status: model-labelled

- id: al-sudasiyyat-ibn-al-hattab-al-razi
  name:
    ar: السداسيات لابن الحطاب الرازي
    en: al-Sudasiyyat li-Ibn al-Hattab al-Razi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/86
      for:
        - name
        - author
    - work: idah
      at: 2/6
      for:
        - name
        - author
  review:
    status: model-labelled
