- id: tahrir-al-tahbir
  name:
    ar: تحرير التحبير
    en: Tahrir al-Tahbir
  genres:
    - rhetoric
  prominence: 2
  aliases:
    full-title:
      - تحرير التحبير في صناعة الشعر والنثر
  editions:
    - shamela: 26520
      editor: حفني محمد شرف
  ids:
    openiti: 0654IbnCabdWahidIbnAbiIsbac.TahrirTahbir
  review:
    status: model-labelled
