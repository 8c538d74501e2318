- id: nayl-al-saadat
  name:
    ar: نيل السعادات في المقولات العشر
    en: Nayl al-Sa'adat fi al-Maqulat al-Ashr
    translit: Nayl al-saʻādāt fī al-maqūlāt al-ʻashr
  genres:
    - logic
  prominence: 1
  sources:
    - work: idah
      at: 2/697
      for:
        - author
      says:
        name: نيل السعادات في علم المقولات
    - work: kahhala
      at: 11/275
      for:
        - name
        - author
  review:
    status: model-labelled
