- id: tahrir-al-riwaya-fi-taqrir-al-kifaya
  name:
    ar: تحرير الرواية في تقرير الكفاية
    en: Tahrir al-Riwaya fi Taqrir al-Kifaya
  genres:
    - dictionaries
  prominence: 1
  aliases:
    popular-name:
      - شرح كفاية المتحفظ
  editions:
    - shamela: 32194
  relations:
    commentary-on:
      - kifayat-al-mutahaffiz
  ids:
    openiti: 1170IbnTayyibFasi.SharhKifaya
  sources:
    - work: idah
      at: 2/373
      for:
        - author
  review:
    status: model-labelled
