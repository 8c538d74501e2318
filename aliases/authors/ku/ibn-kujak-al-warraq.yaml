id: ibn-kujak-al-warraq
name:
  ar: ابن كوجك الوراق
  en: Ibn Kujak al-Warraq
died: 394
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - علي بن الحسين بن علي
  nisba:
    - العبسي
sources:
  - work: kahhala
    at: 7/76
    for:
      - name
      - died
  - work: hadiyya
    at: 1/686
    for:
      - name
    says:
      died: about 405
review:
  status: model-labelled
