- id: islah-al-mantiq-li-abi-ali-al-dinawari
  name:
    ar: إصلاح المنطق لأبي علي الدينوري
    en: Islah al-Mantiq li-Abi Ali al-Dinawari
    translit: Iṣlāḥ al-manṭiq li-Abī ʻAlī al-Dīnawarī
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled
