- id: rushd-al-labib
  name:
    ar: رشد اللبيب إلى معاشرة الحبيب
    en: Rushd al-Labib ila Mu'asharat al-Habib
    translit: Rushd al-labīb ilá muʻāsharat al-ḥabīb
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_59
      for:
        - name
        - author
  review:
    status: model-labelled
