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
      year: 1817 CE
  ids:
    openiti: 0854IbnCarabshah.CajaibMaqdur
  sources:
    - work: kashf
      at: 2/1128
      for:
        - author
    - work: hadiyya
      at: 1/130
      for:
        - author
    - work: kahhala
      at: 2/122
      for:
        - author
    - work: zirikli
      at: ابن عربشاه
      for:
        - name
        - author
    - work: fihrist
      at: work_452
      for:
        - author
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
      year: 1421/2001
  ids:
    openiti: 0854IbnCarabshah.FakihatKhulafa
  sources:
    - work: kashf
      at: 2/1216
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: zirikli
      at: ابن عربشاه
      for:
        - name
        - author
    - work: fihrist
      at: work_931
      for:
        - name
        - author
  review:
    status: model-labelled
