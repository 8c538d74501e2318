- id: kifayat-al-mubtadi-abu-al-fath-al-halwani
  name:
    ar: كفاية المبتدي لأبي الفتح الحلواني
    en: Kifayat al-Mubtadi li-Abi al-Fath al-Halwani
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/50
      for:
        - name
        - author
    - work: idah
      at: 2/373
      for:
        - name
        - author
  review:
    status: model-labelled
