- id: al-muwashsha-abu-al-tayyib-al-washsha
  name:
    ar: الموشى
    en: al-Muwashsha
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - الظرف والظرفاء
  editions:
    - shamela: 26102
      editor: كمال مصطفى
      publisher: مكتبة الخانجي
  ids:
    openiti: 0325IbnIshaqWashsha.Muwashsha
  review:
    status: model-labelled
