- id: al-shamil-li-abi-al-fadl-al-mundhiri
  name:
    ar: الشامل لأبي الفضل المنذري
    en: al-Shamil li-Abi al-Fadl al-Mundhiri
    translit: al-Shāmil li-Abī al-Faḍl al-Mundhirī
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1025
      for:
        - name
        - author
    - work: kahhala
      at: 9/157
      for:
        - name
        - author
  review:
    status: model-labelled
