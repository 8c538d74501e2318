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
  review:
    status: model-labelled
