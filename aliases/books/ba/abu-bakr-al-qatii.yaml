- id: al-juz-al-rabi-min-al-fawaid-al-muntaqat
  name:
    ar: الجزء الرابع من الفوائد المنتقاة العوالي من حديث القطيعي
    en: al-Juz al-Rabi min al-Fawa'id al-Muntaqat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10515
  sources:
    - work: shamela
      at: "10515"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-al-alf-dinar
  name:
    ar: جزء الألف دينار
    en: Juz al-Alf Dinar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13099
      editor: بدر بن عبد الله البدر
      publisher: دار النفائس
      place: الكويت
      year: 1414/1993
  sources:
    - work: shamela
      at: "13099"
      for:
        - name
        - author
  review:
    status: model-labelled
