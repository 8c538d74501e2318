- id: juz-min-ahadith-abi-umar-al-sulami
  name:
    ar: جزء من أحاديث أبي عمر السلمي عن شيوخه
    en: Juz min Ahadith Abi Umar al-Sulami
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9396
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0330IbnMuhammadSulami.Juz
  sources:
    - work: shamela
      at: "9396"
      for:
        - name
        - author
  review:
    status: model-labelled
