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
ids:
  tdv: iskender-afrodisi
sources:
  - work: tdv
    at: iskender-afrodisi
    for:
      - name
  - work: ibn-al-nadim
    at: "313"
    for:
      - name
review:
  status: model-labelled
