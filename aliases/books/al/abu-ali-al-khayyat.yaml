- id: al-mawalid-li-abi-ali-al-khayyat
  name:
    ar: المواليد لأبي علي الخياط
    en: al-Mawalid li-Abi Ali al-Khayyat
    translit: al-Mawālīd li-Abī ʻAlī al-Khayyāṭ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: hayyat-yahya-b-galib
      for:
        - name
        - author
  review:
    status: model-labelled
