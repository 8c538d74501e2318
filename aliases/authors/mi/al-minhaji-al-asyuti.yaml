id: al-minhaji-al-asyuti
name:
  ar: المنهاجي الأسيوطي
  en: al-Minhaji al-Asyuti
born: 813
died: 880
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن أحمد بن علي
  laqab:
    - شمس الدين
ids:
  shamela: 439
  openiti: 0880IbnAhmadShamsDinAsyuti
  viaf: "48134846"
sources:
  - work: kahhala
    at: 8/297
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
