- id: al-dibaj-ishaq-ibn-ibrahim-al-khuttali
  name:
    ar: الديباج
    en: al-Dibaj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26489
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1994 CE
  ids:
    openiti: 0283IbnIbrahimKhuttali.Dibaj
  sources:
    - work: hadiyya
      at: 1/198
      for:
        - name
        - author
  review:
    status: model-labelled
