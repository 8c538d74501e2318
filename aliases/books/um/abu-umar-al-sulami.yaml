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
  ids:
    openiti: 0330IbnMuhammadSulami.Juz
  review:
    status: model-labelled
