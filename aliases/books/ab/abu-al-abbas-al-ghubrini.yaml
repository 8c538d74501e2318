- id: unwan-al-diraya
  name:
    ar: عنوان الدراية فيمن عرف من العلماء في المائة السابعة ببجاية
    en: Unwan al-Diraya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - عنوان الدراية
  editions:
    - shamela: 96611
      editor: عادل نويهض
  ids:
    openiti: 0714AhmadGhubrini.CunwanDiraya
  review:
    status: model-labelled
