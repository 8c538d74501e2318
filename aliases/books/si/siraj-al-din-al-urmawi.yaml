- id: al-tahsil-min-al-mahsul
  name:
    ar: التحصيل من المحصول
    en: al-Tahsil min al-Mahsul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 19235
      editor: عبد الحميد علي أبو زنيد
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1408/1988
      volumes: 2
  relations:
    abridgement-of:
      - al-mahsul-al-razi
  ids:
    openiti: 0682SirajDinAzmawi.Tahsil
  sources:
    - work: kashf
      at: 2/1615
      for:
        - author
    - work: kahhala
      at: 12/155
      for:
        - author
  review:
    status: model-labelled

- id: matali-al-anwar-fi-al-mantiq
  name:
    ar: مطالع الأنوار في المنطق
    en: Matali al-Anwar fi al-Mantiq
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/406
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-haqq-li-siraj-al-din-al-urmawi
  name:
    ar: بيان الحق لسراج الدين الأرموي
    en: Bayan al-Haqq li-Siraj al-Din al-Urmawi
  genres:
    - logic
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/406
      for:
        - name
        - author
  review:
    status: model-labelled
