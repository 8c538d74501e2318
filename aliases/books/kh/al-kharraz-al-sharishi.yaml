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
  review:
    status: model-labelled
