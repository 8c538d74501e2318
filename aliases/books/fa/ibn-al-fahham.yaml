- id: al-tajrid-li-bughyat-al-murid
  name:
    ar: التجريد لبغية المريد في القراءات السبع
    en: al-Tajrid li-Bughyat al-Murid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 1273
      editor: عبد الرحمن إبراهيم بدر
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1426
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 1272
      editor: ضاري إبراهيم العاصي الدوري
      publisher: دار عمار
      year: 1422/2002
  sources:
    - work: hadiyya
      at: 1/518
      for:
        - name
        - author
    - work: kahhala
      at: 5/153
      for:
        - author
  review:
    status: model-labelled

- id: mufradat-yaqub-li-ibn-al-fahham
  name:
    ar: مفردة يعقوب لابن الفحام
    en: Mufradat Ya'qub li-Ibn al-Fahham
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/518
      for:
        - name
        - author
    - work: tdv
      at: ibnul-fahham
      for:
        - name
        - author
  review:
    status: model-labelled
