- id: sharh-al-muallaqat-al-sab
  name:
    ar: شرح المعلقات السبع
    en: Sharh al-Mu'allaqat al-Sab
    translit: Sharḥ al-Muʻallaqāt al-sabʻ
  genres:
    - poetry
    - literature
  prominence: 3
  editions:
    - shamela: 11253
      publisher: دار إحياء التراث العربي
      year: 1423/2002
      volumes: 1
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0486IbnAhmadZuzani.SharhMucallaqat
  sources:
    - work: hadiyya
      at: 1/310
      for:
        - name
        - author
    - work: kahhala
      at: 3/309
      for:
        - name
        - author
    - work: zirikli
      at: الزوزني، أبو عبد الله
      for:
        - name
        - author
  review:
    status: model-labelled
