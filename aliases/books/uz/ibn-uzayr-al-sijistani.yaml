- id: gharib-al-quran-al-sijistani
  name:
    ar: غريب القرآن
    en: Gharib al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - نزهة القلوب
    full-title:
      - نزهة القلوب في تفسير غريب القرآن
  editions:
    - shamela: 22910
      editor: محمد أديب عبد الواحد جمران
      publisher: دار قتيبة
  ids:
    openiti: 0330IbnCuzayzSijistani.GharibQuran
  review:
    status: model-labelled
