- id: gharib-al-quran-al-sijistani
  name:
    ar: غريب القرآن
    en: Gharib al-Qur'an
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
      year: 1416/1995
  ids:
    openiti: 0330IbnCuzayzSijistani.GharibQuran
  sources:
    - work: kashf
      at: 2/1945
      for:
        - author
    - work: hadiyya
      at: 2/36
      for:
        - author
    - work: kahhala
      at: 10/292
      for:
        - author
    - work: fihrist
      at: work_7644
      for:
        - author
  review:
    status: model-labelled
