- id: mufarrijat-al-kurub
  name:
    ar: مفرجة الكروب بالصلاة على النبي المحب المحبوب
    en: Mufarrijat al-Kurub bi-l-Salat ala al-Nabi al-Muhibb al-Mahbub
    translit: Mufarrijat al-kurūb bi-al-ṣalāh ʻalá al-Nabī al-muḥibb al-maḥbūb
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/529
      for:
        - name
        - author
    - work: kahhala
      at: 1/236
      for:
        - name
        - author
    - work: tdv
      at: ervadi
      for:
        - name
        - author
    - work: fihrist
      at: work_7650
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibr-al-masbuk-fi-nihayat-al-suluk
  name:
    ar: التبر المسبوك في نهاية السلوك
    en: al-Tibr al-Masbuk fi Nihayat al-Suluk
    translit: al-Tibr al-masbūk fī nihāyat al-sulūk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/236
      for:
        - name
        - author
  review:
    status: model-labelled
