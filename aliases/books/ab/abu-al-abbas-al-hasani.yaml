- id: al-masabih-li-abi-al-abbas-al-hasani
  name:
    ar: المصابيح لأبي العباس الحسني
    en: al-Masabih li-Abi al-Abbas al-Hasani
    translit: al-Maṣābīḥ li-Abī al-ʻAbbās al-Ḥasanī
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0353AbuCabbasHasani.Masabih
  sources:
    - work: openiti
      at: 0353AbuCabbasHasani.Masabih
      for:
        - name
        - author
  review:
    status: model-labelled
