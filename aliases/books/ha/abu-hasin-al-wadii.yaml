- id: al-musnad-li-abi-hasin-al-wadii
  name:
    ar: المسند لأبي حصين الوادعي
    en: al-Musnad li-Abi Hasin al-Wadi'i
    translit: al-Musnad li-Abī Ḥaṣīn al-Wādiʻī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/22
      for:
        - name
        - author
    - work: kahhala
      at: 9/237
      for:
        - name
        - author
  review:
    status: model-labelled
