- names:
    - الحسين بن محمد بن علي
  type: author
  ask:
    - ibn-bibi
    - abu-said-al-zafarani
