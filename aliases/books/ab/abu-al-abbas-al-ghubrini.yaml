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
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1979 CE
  ids:
    openiti: 0714AhmadGhubrini.CunwanDiraya
  sources:
    - work: kahhala
      at: 1/151
      for:
        - name
        - author
  review:
    status: model-labelled
