- id: al-bay-wa-l-shira-muhammad-ibn-sinan-al-zahiri
  name:
    ar: البيع والشراء لمحمد بن سنان الزاهري
    en: al-Bay wa-l-Shira li-Muhammad ibn Sinan al-Zahiri
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 9/193
      for:
        - name
        - author
    - work: hadiyya
      at: 2/11
      for:
        - name
        - author
  review:
    status: model-labelled
