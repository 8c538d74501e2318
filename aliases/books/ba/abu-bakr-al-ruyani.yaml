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
      place: القاهرة
      year: 1416
      volumes: 2
  ids:
    openiti: 0307IbnHarunRuyani.Musnad
  sources:
    - work: kashf
      at: 2/1683
      for:
        - name
        - author
    - work: kahhala
      at: 12/85
      for:
        - author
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
      editor: خالد عبد العظيم الحويني
      publisher: دار الأمل
      place: الإسكندرية
      year: 1444/2022
  relations:
    selection-from:
      - musnad-al-ruyani
  review:
    status: model-labelled
