- id: awjaz-al-anba-fi-maqtal-sayyid-al-shuhada
  name:
    ar: أوجز الأنباء في مقتل سيد الشهداء
    en: Awjaz al-Anba fi Maqtal Sayyid al-Shuhada
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-al-mubin-fiman-yajib-ittibauhu
  name:
    ar: البرهان المبين فيمن يجب اتباعه من النبيين
    en: al-Burhan al-Mubin fiman Yajib Ittiba'uhu min al-Nabiyyin
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/126
      for:
        - name
        - author
  review:
    status: model-labelled
