- id: hilf-tamim-badiha-badan
  name:
    ar: حلف تميم بعضها بعضا
    en: Hilf Tamim Ba'diha Ba'dan
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 5/53
      for:
        - author
    - work: hadiyya
      at: 1/436
      for:
        - author
  review:
    status: model-labelled

- id: al-nasab-al-kabir-abu-al-yaqzan-al-nassaba
  name:
    ar: النسب الكبير لأبي اليقظان النسابة
    en: al-Nasab al-Kabir li-Abi al-Yaqzan al-Nassaba
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 5/53
      for:
        - name
        - author
    - work: hadiyya
      at: 1/436
      for:
        - name
        - author
  review:
    status: model-labelled
