- id: al-musnad-imran-ibn-musa-al-sakhtiyani
  name:
    ar: المسند لعمران بن موسى السختياني
    en: al-Musnad li-Imran ibn Musa al-Sakhtiyani
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/7
      for:
        - name
        - author
  review:
    status: model-labelled
