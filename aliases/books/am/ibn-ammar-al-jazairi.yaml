- id: nihlat-al-labib
  name:
    ar: نحلة اللبيب بأخبار الرحلة إلى الحبيب
    en: Nihlat al-Labib bi-Akhbar al-Rihla ila al-Habib
    translit: Niḥlat al-labīb bi-akhbār al-riḥlah ilá al-ḥabīb
  genres:
    - geography
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ammar-el-cezairi
      for:
        - name
        - author
  review:
    status: model-labelled
