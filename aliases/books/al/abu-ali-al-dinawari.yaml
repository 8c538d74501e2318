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

- id: damair-al-quran-abu-ali-al-dinawari
  name:
    ar: ضمائر القرآن لأبي علي الدينوري
    en: Dama'ir al-Qur'an li-Abi Ali al-Dinawari
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/53
      for:
        - name
        - author
    - work: kashf
      at: 2/1087
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-al-nahw-abu-ali-al-dinawari
  name:
    ar: المهذب في النحو لأبي علي الدينوري
    en: al-Muhadhdhab fi al-Nahw li-Abi Ali al-Dinawari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/53
      for:
        - name
        - author
  review:
    status: model-labelled
