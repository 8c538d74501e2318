- id: al-ataya-al-karimiyya
  name:
    ar: العطايا الكريمية في الصلاة على خير البرية
    en: al-Ataya al-Karimiyya fi al-Salat ala Khayr al-Bariyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/313
      for:
        - name
        - author
    - work: hadiyya
      at: 1/614
      for:
        - name
        - author
    - work: idah
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inalat-al-talibin-li-awali-al-muhaddithin
  name:
    ar: إنالة الطالبين لعوالي المحدثين
    en: Inalat al-Talibin li-Awali al-Muhaddithin
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/313
      for:
        - name
        - author
    - work: hadiyya
      at: 1/613
      for:
        - name
        - author
    - work: idah
      at: 1/128
      for:
        - name
        - author
  review:
    status: model-labelled
