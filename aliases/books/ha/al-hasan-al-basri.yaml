- id: fadail-makka-al-hasan-al-basri
  name:
    ar: فضائل مكة والسكن فيها
    en: Fada'il Makka wa-l-Sakan fiha
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فضائل مكة
  editions:
    - shamela: 5722
      editor: سامي مكي العاني
      publisher: مكتبة الفلاح
      place: الكويت
  ids:
    openiti: 0110HasanBasri.FadailMakka
  sources:
    - work: hadiyya
      at: 1/265
      for:
        - author
  review:
    status: model-labelled

- id: risala-ila-abd-al-malik-ibn-marwan-fi-al-qadar
  name:
    ar: رسالة إلى عبد الملك بن مروان في القدر
    en: Risala ila Abd al-Malik ibn Marwan fi al-Qadar
    translit: Risālah ilá ʻAbd al-Malik ibn Marwān fī al-qadar
  attribution: disputed
  attribution_note: Its authenticity is debated.
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: hasan-i-basri
      for:
        - name
        - author
  review:
    status: model-labelled
