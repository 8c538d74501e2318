- id: usul-al-wusul-ila-maiyyat-al-rasul
  name:
    ar: أصول الوصول إلى معية الرسول
    en: Usul al-Wusul ila Ma'iyyat al-Rasul
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/167
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-mubin-li-ulum-al-yaqin
  name:
    ar: النور المبين لعلوم اليقين
    en: al-Nur al-Mubin li-Ulum al-Yaqin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/167
      for:
        - name
        - author
  review:
    status: model-labelled
