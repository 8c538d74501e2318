- id: mawrid-al-zaman-al-kharraz
  name:
    ar: مورد الظمآن في رسم القرآن
    en: Mawrid al-Zam'an
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - مورد الظمآن
  note: "Shamela has no separate copy, but has a commentary on it: Dalil al-Hayran."
  sources:
    - work: idah
      at: 2/605
      for:
        - author
    - work: kahhala
      at: 11/176
      for:
        - author
  review:
    status: model-labelled
