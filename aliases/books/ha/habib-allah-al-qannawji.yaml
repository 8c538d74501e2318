- id: rawdat-al-nabi-habib-allah-al-qannawji
  name:
    ar: روضة النبي لحبيب الله القنوجي
    en: Rawdat al-Nabi li-Habib Allah al-Qannawji
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 3/187
      for:
        - name
        - author
  review:
    status: model-labelled
