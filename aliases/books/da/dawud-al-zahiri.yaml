- id: al-masail-al-basriyyat-dawud-al-zahiri
  name:
    ar: المسائل البصريات لداود الظاهري
    en: al-Masa'il al-Basriyyat li-Dawud al-Zahiri
  genres:
    - zahiri-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/359
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-dawud-al-zahiri
  name:
    ar: الإيضاح لداود الظاهري
    en: al-Idah li-Dawud al-Zahiri
  genres:
    - zahiri-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/359
      for:
        - name
        - author
  review:
    status: model-labelled
