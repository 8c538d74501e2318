- id: al-suyuf-al-bawatir
  name:
    ar: السيوف البواتر لمن يقدم صلاة الصبح على الفجر الآخر
    en: al-Suyuf al-Bawatir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 38162
      editor: صالح عبد الإله بلفقيه
      publisher: مركز تريم للدراسات والنشر
  ids:
    openiti: 1265IbnCumarCalawiHadrami.SuyufBawatir
  sources:
    - work: openiti
      at: 1265IbnCumarCalawiHadrami.SuyufBawatir
      for:
        - author
    - work: shamela
      at: "38162"
      for:
        - name
        - author
  review:
    status: model-labelled
