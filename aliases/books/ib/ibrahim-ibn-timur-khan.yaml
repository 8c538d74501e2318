- id: muhriqat-al-qulub-fi-al-shawq-li-allam-al-ghuyub
  name:
    ar: محرقة القلوب في الشوق لعلام الغيوب
    en: Muhriqat al-Qulub fi al-Shawq li-Allam al-Ghuyub
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/17
      for:
        - name
        - author
    - work: hadiyya
      at: 1/29
      for:
        - name
        - author
  review:
    status: model-labelled
