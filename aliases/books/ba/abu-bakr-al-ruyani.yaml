- id: musnad-al-ruyani
  name:
    ar: مسند الروياني
    en: Musnad al-Ruyani
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13161
      editor: أيمن علي أبو يماني
      publisher: مؤسسة قرطبة
  ids:
    openiti: 0307IbnHarunRuyani.Musnad
  review:
    status: model-labelled

- id: al-muntaqa-min-musnad-abi-bakr-muhammad-ibn-harun-al-ruyani
  name:
    ar: المنتقى من مسند أبي بكر محمد بن هارون الروياني
    en: al-Muntaqa min Musnad Abi Bakr Muhammad ibn Harun al-Ruyani
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30626
  relations:
    selection-from:
      - musnad-al-ruyani
  review:
    status: model-labelled
