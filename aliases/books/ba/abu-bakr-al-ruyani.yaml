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
