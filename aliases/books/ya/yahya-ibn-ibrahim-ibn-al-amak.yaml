- id: al-kamil-fi-al-arud-yahya-ibn-ibrahim-ibn-al-amak
  name:
    ar: الكامل في العروض ليحيى بن إبراهيم ابن العمك
    en: al-Kamil fi al-Arud li-Yahya ibn Ibrahim Ibn al-Amak
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 13/181
      for:
        - name
        - author
  review:
    status: model-labelled
