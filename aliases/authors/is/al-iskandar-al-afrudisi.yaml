id: al-iskandar-al-afrudisi
name:
  ar: الإسكندر الأفروديسي
  en: al-Iskandar al-Afrudisi
prominence: 2
regions:
  - europe
aliases:
  exonym:
    - Alexander of Aphrodisias
review:
  status: model-labelled
