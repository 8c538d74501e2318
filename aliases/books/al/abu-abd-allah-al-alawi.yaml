- id: al-jami-al-kafi
  name:
    ar: الجامع الكافي في فقه الزيدية
    en: al-Jami al-Kafi
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-taazi-li-abi-abd-allah-al-alawi
  name:
    ar: التعازي لأبي عبد الله العلوي
    en: al-Ta'azi li-Abi Abd Allah al-Alawi
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0445AbuCabdAllahCalawi.Tacazi
  sources:
    - work: openiti
      at: 0445AbuCabdAllahCalawi.Tacazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-man-rawa
  name:
    ar: تسمية من روى عن الإمام زيد بن علي
    en: Tasmiyat man Rawa an al-Imam Zayd ibn Ali
    translit: Tasmiyat man rawá ʻan al-Imām Zayd ibn ʻAlī
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 0445AbuCabdAllahCalawi.TasmiyatManRawaCanImamZayd
  sources:
    - work: openiti
      at: 0445AbuCabdAllahCalawi.TasmiyatManRawaCanImamZayd
      for:
        - name
        - author
  review:
    status: model-labelled
