- id: al-alim-wa-al-mutaallim-li-abi-bakr-al-warraq-al-tirmidhi
  name:
    ar: العالم والمتعلم لأبي بكر الوراق الترمذي
    en: al-Alim wa-l-Muta'allim li-Abi Bakr al-Warraq al-Tirmidhi
    translit: al-ʻĀlim wa-al-mutaʻallim li-Abī Bakr al-Warrāq al-Tirmidhī
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/78
      for:
        - name
        - author
  review:
    status: model-labelled
