- id: al-tahqiq-wa-al-bayan-fi-sharh-al-burhan
  name:
    ar: التحقيق والبيان في شرح البرهان في أصول الفقه
    en: al-Tahqiq wa-l-Bayan fi Sharh al-Burhan
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 13791
      publisher: دار الضياء
      place: الكويت
      year: 1434/2013
      volumes: 4
  relations:
    commentary-on:
      - al-burhan-fi-usul-al-fiqh
  ids:
    openiti: 0616CaliIbnIsmacilAbyari.TahqiqWaBayan
  sources:
    - work: openiti
      at: 0616CaliIbnIsmacilAbyari.TahqiqWaBayan
      for:
        - author
    - work: shamela
      at: "13791"
      for:
        - name
        - author
  review:
    status: model-labelled
