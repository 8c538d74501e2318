- id: al-tahqiq-wa-al-bayan-fi-sharh-al-burhan
  name:
    ar: التحقيق والبيان في شرح البرهان في أصول الفقه
    en: al-Tahqiq wa-l-Bayan fi Sharh al-Burhan
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 13791
  relations:
    commentary-on:
      - al-burhan-fi-usul-al-fiqh
  ids:
    openiti: 0616CaliIbnIsmacilAbyari.TahqiqWaBayan
  review:
    status: model-labelled
