- id: daw-al-shihab
  name:
    ar: ضوء الشهاب في شرح الشهاب
    en: Daw al-Shihab fi Sharh al-Shihab
    translit: Ḍawʼ al-Shihāb fī sharḥ al-Shihāb
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - shihab-al-akhbar
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
    - work: idah
      at: 2/74
      for:
        - name
        - author
    - work: kahhala
      at: 8/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nawadir-li-fadl-allah-al-rawandi
  name:
    ar: النوادر لفضل الله الراوندي
    en: al-Nawadir li-Fadl Allah al-Rawandi
    translit: al-Nawādir li-Faḍl Allāh al-Rāwandī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0571IbnCaliDiyaDinRawandi.Nawadir
  sources:
    - work: openiti
      at: 0571IbnCaliDiyaDinRawandi.Nawadir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adiyat-al-sirr
  name:
    ar: أدعية السر
    en: Ad'iyat al-Sirr
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/75
      for:
        - name
        - author
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled
