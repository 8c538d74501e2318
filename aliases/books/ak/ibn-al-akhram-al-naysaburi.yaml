- id: al-musnad-al-kabir-li-ibn-al-akhram-al-naysaburi
  name:
    ar: المسند الكبير لابن الأخرم النيسابوري
    en: al-Musnad al-Kabir li-Ibn al-Akhram al-Naysaburi
    translit: al-Musnad al-kabīr li-Ibn al-Akhram al-Naysābūrī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/41
      for:
        - name
        - author
    - work: kahhala
      at: 12/120
      for:
        - name
        - author
  review:
    status: model-labelled
