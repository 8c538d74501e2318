- id: mabda-al-hisab-li-mubtadi-al-tullab
  name:
    ar: مبدأ الحساب لمبتدي الطلاب
    en: Mabda al-Hisab li-Mubtadi al-Tullab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/287
      for:
        - name
        - author
  review:
    status: model-labelled
