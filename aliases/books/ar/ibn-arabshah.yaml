- id: ajaib-al-maqdur
  name:
    ar: عجائب المقدور في أخبار تيمور
    en: Aja'ib al-Maqdur
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عجائب المقدور
    full-title:
      - عجائب المقدور في نوائب تيمور
    english-title:
      - Tamerlane, or Timur the Great Amir
  editions:
    - shamela: 12417
  ids:
    openiti: 0854IbnCarabshah.CajaibMaqdur
  review:
    status: model-labelled

- id: fakihat-al-khulafa
  name:
    ar: فاكهة الخلفاء ومفاكهة الظرفاء
    en: Fakihat al-Khulafa
  genres:
    - literature
    - governance
  prominence: 2
  aliases:
    english-gloss:
      - The Fruit of the Caliphs
  editions:
    - shamela: 12726
      editor: أيمن عبد الجابر البحيري
      publisher: دار الآفاق العربية
  ids:
    openiti: 0854IbnCarabshah.FakihatKhulafa
  review:
    status: model-labelled
