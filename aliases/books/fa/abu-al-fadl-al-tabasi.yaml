- id: al-shamil-fi-al-bahr-al-kamil
  name:
    ar: الشامل في البحر الكامل
    en: al-Shamil fi al-Bahr al-Kamil
    translit: al-Shāmil fī al-baḥr al-kāmil
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1024
      for:
        - author
      says:
        name: الشامل من البحر الكامل
    - work: hadiyya
      at: 2/75
      for:
        - name
        - author
    - work: kahhala
      at: 8/247
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-arifin-li-abi-al-fadl-al-tabasi
  name:
    ar: بستان العارفين لأبي الفضل الطبسي
    en: Bustan al-Arifin li-Abi al-Fadl al-Tabasi
    translit: Bustān al-ʻārifīn li-Abī al-Faḍl al-Ṭabasī
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/247
      for:
        - name
        - author
  review:
    status: model-labelled
