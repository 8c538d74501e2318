- id: al-ashiq-wa-al-mashuq-li-abi-al-anbas-al-saymari
  name:
    ar: العاشق والمعشوق لأبي العنبس الصيمري
    en: al-Ashiq wa-l-Ma'shuq li-Abi al-Anbas al-Saymari
    translit: al-ʻĀshiq wa-al-maʻshūq li-Abī al-ʻAnbas al-Ṣaymarī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/19
      for:
        - name
        - author
    - work: idah
      at: 2/312
      for:
        - name
        - author
    - work: kahhala
      at: 9/38
      for:
        - name
        - author
  review:
    status: model-labelled
