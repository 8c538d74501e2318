- id: jami-al-qiraat-abu-bakr-al-rudhbari
  name:
    ar: جامع القراءات لأبي بكر الروذباري
    en: Jami al-Qira'at li-Abi Bakr al-Rudhbari
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 9/27
      for:
        - name
        - author
  review:
    status: model-labelled
