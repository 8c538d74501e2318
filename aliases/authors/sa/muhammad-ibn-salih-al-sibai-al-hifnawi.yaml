id: muhammad-ibn-salih-al-sibai-al-hifnawi
name:
  ar: محمد بن صالح السباعي الحفناوي
  en: Muhammad ibn Salih al-Siba'i al-Hifnawi
  translit: Muḥammad ibn Ṣāliḥ al-Sibāʻī al-Ḥifnāwī
died: 1268
prominence: 1
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/83
    for:
      - name
      - died
  - work: hadiyya
    at: 2/373
    for:
      - name
      - died
review:
  status: model-labelled
