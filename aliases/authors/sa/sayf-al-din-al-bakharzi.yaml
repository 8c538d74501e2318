id: sayf-al-din-al-bakharzi
name:
  ar: سيف الدين الباخرزي
  en: Sayf al-Din al-Bakharzi
  translit: Sayf al-Dīn al-Bākharzī
died: 659
prominence: 2
fields:
  - sufi
regions:
  - central-asia
aliases:
  full:
    - سعيد بن المطهر بن سعيد
ids:
  tdv: baharzi-seyfeddin
sources:
  - work: hadiyya
    at: 1/391
    for:
      - name
      - died
  - work: tdv
    at: baharzi-seyfeddin
    for:
      - name
      - died
review:
  status: model-labelled
