id: al-fudayl-al-wartilani
name:
  ar: الفضيل الورتلاني
  en: al-Fudayl al-Wartilani
died: 1378
prominence: 2
ids:
  shamela: 2624
  tdv: versilani-fudayl
sources:
  - work: tdv
    at: versilani-fudayl
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
